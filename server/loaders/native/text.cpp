#include "loaders/native/text.hpp"

#include <filesystem>
#include <future>
#include <utility>

#include "modules/load.hpp"

namespace vitrine {
namespace {

struct UploadedFonts {
    std::string folder;
    std::uint64_t version = 0;
    std::uint64_t changes = 0;
    std::uint64_t changes_read = 0;
    bool used = false;
    std::future<void> preparing;  ///< has the typesetter to itself
};

UploadedFonts& uploaded_fonts() {
    static UploadedFonts fonts;
    return fonts;
}

Typesetter& load_typesetter() {
    return *module_function<decltype(vitrine_typesetter)>("text", "vitrine_typesetter")();
}

/// The first text is what makes Pango find, open and measure its default font.
void set_sample_text(const std::string& folder) {
    Typesetter& loaded = load_typesetter();
    loaded.read_fonts(folder);
    loaded.lay_out({.size = sizeof(vitrine_text_spec), .text = "A", .font_size = 16});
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

bool prepare_typesetter() {
    UploadedFonts& fonts = uploaded_fonts();
    if (!std::exchange(fonts.used, true)) {
        fonts.preparing = std::async(std::launch::async, set_sample_text, fonts.folder);
        fonts.changes_read = fonts.changes;
    }
    return !fonts.preparing.valid() ||
           fonts.preparing.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

Typesetter& typesetter() {
    UploadedFonts& fonts = uploaded_fonts();
    fonts.used = true;
    if (fonts.preparing.valid()) fonts.preparing.get();
    static Typesetter& loaded = load_typesetter();
    if (fonts.changes_read != fonts.changes) loaded.read_fonts(fonts.folder);
    fonts.changes_read = fonts.changes;
    return loaded;
}

}  // namespace vitrine
