#include "loaders/native/text.hpp"

#include <filesystem>

#include "modules/load.hpp"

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
    return *module_function<decltype(vitrine_typesetter)>("text", "vitrine_typesetter")();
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
