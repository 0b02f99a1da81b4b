#include "text/font_set.hpp"

#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>

#include <filesystem>
#include <set>
#include <span>

namespace vitrine {
namespace {

constexpr const char* default_family = "sans-serif";
constexpr std::size_t max_font_name_bytes = 256;

const FcChar8* fc_text(const std::string& text) {
    return reinterpret_cast<const FcChar8*>(text.c_str());
}

std::span<FcPattern*> fonts_in(FcSetName name) {
    const FcFontSet* set = FcConfigGetFonts(nullptr, name);
    return set ? std::span(set->fonts, set->nfont) : std::span<FcPattern*>();
}

/// Pango sets text in no other kind.
bool is_usable(const FcPattern* font) {
    FcChar8* format = nullptr;
    FcPatternGetString(font, FC_FONTFORMAT, 0, &format);
    return format &&
           (FcStrCmp(format, fc_text("TrueType")) == 0 || FcStrCmp(format, fc_text("CFF")) == 0);
}

bool has_family(const std::string& family) {
    const auto same = [&](const FcChar8* other) {
        return FcStrCmpIgnoreCase(fc_text(family), other) == 0;
    };
    for (const char* generic : {default_family, "sans", "serif", "monospace"}) {
        if (same(fc_text(generic))) return true;
    }
    for (const FcSetName set : {FcSetApplication, FcSetSystem}) {
        for (const FcPattern* font : fonts_in(set)) {
            FcChar8* name = nullptr;
            for (int i = 0; FcPatternGetString(font, FC_FAMILY, i, &name) == FcResultMatch; ++i) {
                if (same(name) && is_usable(font)) return true;
            }
        }
    }
    return false;
}

/// Cairo answers a path that it knows with the font that it read then, so each set spells the
/// folder in another way.
std::string spelled_anew(std::string folder, std::uint64_t serial) {
    for (; serial != 0; serial /= 2) {
        folder += serial % 2 != 0 ? "/." : "//.";
    }
    return folder;
}

}  // namespace

FontSet::FontSet(const std::string& folder, std::uint64_t serial) {
    FcInitBringUptoDate();
    FcConfigAppFontClear(nullptr);
    std::set<std::string> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
        const std::string file = entry.path().filename();
        if (!file.starts_with('.') && entry.is_regular_file(missing)) files.insert(file);
    }
    for (const std::string& file : files) {
        add_uploaded(file, spelled_anew(folder, serial) + '/' + file);
    }

    const Owned<PangoFontMap, g_object_unref> map(pango_cairo_font_map_new());
    context_.reset(pango_font_map_create_context(map.get()));
    // Text is laid out at one size and painted at another, so nothing may snap to pixels.
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
        cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context(), options.get());
    pango_context_set_round_glyph_positions(context(), FALSE);
}

void FontSet::add_uploaded(const std::string& name, const std::string& path) {
    const std::size_t before = fonts_in(FcSetApplication).size();
    FcConfigAppFontAddFile(nullptr, fc_text(path));
    const std::string family = "uploaded font " + std::to_string(uploaded_.size());
    for (FcPattern* face : fonts_in(FcSetApplication).subspan(before)) {
        if (!is_usable(face)) continue;
        FcPatternAddString(face, FC_FAMILY, fc_text(family));
        uploaded_[name] = family;
    }
}

std::string FontSet::family_for(const std::string& name) const {
    if (name.empty()) return default_family;
    if (const auto found = uploaded_.find(name); found != uploaded_.end()) return found->second;
    if (has_family(name)) return name;
    for (const auto& [upload, family] : uploaded_) {
        if (FcStrCmpIgnoreCase(fc_text(upload), fc_text(name)) == 0) return family;
    }
    return "";
}

ChosenFont FontSet::choose(const std::string& name) const {
    ChosenFont font{decltype(font.description)(pango_font_description_new())};
    std::string family = family_for(name);
    if (family.empty() && name.size() <= max_font_name_bytes &&
        g_utf8_validate(name.c_str(), -1, nullptr)) {
        font.description.reset(pango_font_description_from_string(name.c_str()));
        pango_font_description_unset_fields(font.description.get(), PANGO_FONT_MASK_GRAVITY);
        const char* rest = pango_font_description_get_family(font.description.get());
        family = family_for(rest ? rest : "");
    }
    font.missing = family.empty();
    pango_font_description_set_family(font.description.get(),
                                      font.missing ? default_family : family.c_str());
    return font;
}

std::vector<std::string> list_installed_families() {
    FcInitBringUptoDate();
    std::set<std::string> families;
    for (const FcPattern* font : fonts_in(FcSetSystem)) {
        FcChar8* family = nullptr;
        if (is_usable(font) && FcPatternGetString(font, FC_FAMILY, 0, &family) == FcResultMatch) {
            families.emplace(reinterpret_cast<const char*>(family));
        }
    }
    return {families.begin(), families.end()};
}

}  // namespace vitrine
