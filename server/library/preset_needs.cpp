#include "library/preset_needs.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>
#include <cstring>
#include <nlohmann/json.hpp>

#include "library/fonts.hpp"
#include "library/images.hpp"
#include "show/stored.hpp"

namespace vitrine {
namespace {

Json missing_thing(const char* kind, const std::string& name, const std::string& reason) {
    return {{"kind", kind},
            {"name", name},
            {"detail", fmt::format("the {} {} {}", kind, quote(name), reason)}};
}

void add_missing_effect(Json& missing, const std::string& id, Catalog& catalog) {
    const auto effects = catalog.effects();
    const auto found = effects->find(id);
    if (found == effects->end()) {
        missing.push_back(missing_thing("effect", id, "is not on this machine"));
    } else if (!found->second->can_show()) {
        missing.push_back(missing_thing("effect", id, "cannot be shown: " + found->second->error));
    }
}

void add_missing_image(Json& missing, const std::string& name, ParamType type, Images& images) {
    const std::optional<KnownImage> image = images.find(name);
    if (!image && name.starts_with(source_prefix)) {
        missing.push_back(missing_thing("source", name.substr(source_prefix.size()),
                                        "is not set up on this machine"));
    } else if (!image) {
        missing.push_back(missing_thing("image", name, "is not on this machine"));
    } else if (!image->serves(type)) {
        missing.push_back(missing_thing("image", name,
                                        image->error.empty()
                                            ? fmt::format("cannot serve as an {}", type_name(type))
                                            : "cannot be read: " + image->error));
    }
}

void add_missing_fonts(Json& missing, std::set<std::string> wanted, Fonts& fonts) {
    const auto found = [&](std::string_view font) {
        std::erase_if(wanted, [&](const std::string& text) { return names_font(text, font); });
    };
    for (const char* generic : {"sans-serif", "sans", "serif", "monospace"}) {
        found(generic);
    }
    // Listing the installed ones takes a process.
    if (wanted.empty()) return;
    for (const Json& font : fonts.json()) {
        found(font.at("name").get<std::string>());
        found(font.at("family").get<std::string>());
    }
    for (const std::string& text : wanted) {
        missing.push_back(missing_thing("font", text, "is neither uploaded nor installed"));
    }
}

}  // namespace

PresetNeeds needs_of(const std::vector<LayerTarget>& layers, const EffectList& effects) {
    PresetNeeds needs;
    for (const LayerTarget& layer : layers) {
        needs.effects.insert(layer.effect);
        const auto effect = effects.find(layer.effect);
        if (effect != effects.end() && effect->second->info) {
            for (const ParamSpec& spec : effect->second->info->params) {
                const Value value = setting(layer, layer.effect, spec);
                const auto* text = std::get_if<std::string>(&value);
                if (!text || text->empty()) continue;
                // Looking for the guests' code would make them a token.
                if (*text == below_image || *text == guest_qr_image) continue;
                if (spec.names_image()) needs.images.emplace(*text, spec.type);
                if (spec.type == ParamType::Text && ::strcasestr(spec.id.c_str(), "font"))
                    needs.fonts.insert(*text);
            }
        } else if (layer.values.contains(layer.effect)) {
            for (const auto& [id, value] : layer.values.at(layer.effect)) {
                const auto* text = std::get_if<std::string>(&value);
                if (text && *text != guest_qr_image) needs.undeclared.insert(*text);
            }
        }
    }
    return needs;
}

bool names_font(std::string_view text, std::string_view font) {
    // The words that Pango takes off the end of a font's description, by their endings.
    const auto is_style = [](const std::string& word) {
        constexpr std::array styles{"bold",   "italic", "oblique",   "light",    "thin",
                                    "medium", "heavy",  "black",     "book",     "regular",
                                    "normal", "roman",  "condensed", "expanded", "caps"};
        return word.find_first_not_of("0123456789.") == std::string::npos ||
               std::ranges::any_of(styles, [&](std::string_view style) {
                   return word.size() >= style.size() &&
                          ::strcasecmp(&word[word.size() - style.size()], style.data()) == 0;
               });
    };
    while (text.size() > font.size()) {
        const std::size_t space = text.rfind(' ');
        if (space == std::string_view::npos || !is_style(std::string(text.substr(space + 1))))
            return false;
        text = text.substr(0, space);
    }
    return !text.empty() && text.size() == font.size() &&
           ::strncasecmp(text.data(), font.data(), font.size()) == 0;
}

Json saved_preset_json(const StoredPreset& preset, Catalog& catalog, Images& images, Fonts& fonts) {
    const PresetNeeds needs = needs_of(read_preset(*preset.json), *catalog.effects());
    Json missing = Json::array();
    for (const std::string& id : needs.effects) {
        add_missing_effect(missing, id, catalog);
    }
    for (const auto& [name, type] : needs.images) {
        add_missing_image(missing, name, type, images);
    }
    for (const std::string& text : needs.undeclared) {
        if (text.starts_with(source_prefix))
            add_missing_image(missing, text, ParamType::Image, images);
    }
    add_missing_fonts(missing, needs.fonts, fonts);
    Json entry = preset_entry_json(preset);
    entry["missing"] = std::move(missing);
    return entry;
}

}  // namespace vitrine
