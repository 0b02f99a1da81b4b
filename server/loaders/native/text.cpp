#include "loaders/native/text.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <filesystem>

#include "base/problem.hpp"
#include "base/program_home.hpp"

namespace vitrine {
namespace {

struct UploadedFonts {
    std::string folder;
    std::uint64_t version = 0;
    std::uint64_t changes = 0;
    std::uint64_t changes_read = 0;
};

UploadedFonts& uploaded_fonts() {
    static UploadedFonts fonts;
    return fonts;
}

Typesetter& load_typesetter() {
    void* module = dlopen((program_home() / "vitrine-text.so").c_str(), RTLD_NOW | RTLD_LOCAL);
    void* entry = module ? dlsym(module, "vitrine_typesetter") : nullptr;
    if (!entry) throw Problem(Cause::Internal, fmt::format("cannot draw text: {}", dlerror()));
    return *reinterpret_cast<decltype(&vitrine_typesetter)>(entry)();
}

}  // namespace

void use_uploaded_fonts(const std::string& folder, std::uint64_t version) {
    UploadedFonts& fonts = uploaded_fonts();
    if (folder == fonts.folder && version == fonts.version) return;
    fonts.folder = folder;
    fonts.version = version;
    ++fonts.changes;
}

std::uint64_t font_changes() {
    return uploaded_fonts().changes;
}

Typesetter& typesetter() {
    static Typesetter& loaded = load_typesetter();
    UploadedFonts& fonts = uploaded_fonts();
    if (fonts.changes_read != fonts.changes) loaded.read_fonts(fonts.folder);
    fonts.changes_read = fonts.changes;
    return loaded;
}

}  // namespace vitrine
