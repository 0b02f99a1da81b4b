#pragma once

#include <set>

#include "library/presets.hpp"

namespace vitrine {

class Fonts;
class Images;

/// What a preset's layers name. Only an effect's declaration tells which values are names.
struct PresetNeeds {
    std::set<std::string> effects;
    std::set<std::pair<std::string, ParamType>> images;  ///< live sources too
    /// The texts of the parameters with "font" in their id.
    std::set<std::string> fonts;
    /// The texts of the layers whose effect is not known.
    std::set<std::string> undeclared;

    bool operator==(const PresetNeeds&) const = default;
};

PresetNeeds needs_of(const std::vector<LayerTarget>& layers, const EffectList& effects);

/// Whether a parameter's text chooses the font of this name or family, perhaps with a style after.
bool names_font(std::string_view text, std::string_view font);

/// The preset's entry, with what this machine lacks for it as "missing".
Json saved_preset_json(const StoredPreset& preset, Catalog& catalog, Images& images, Fonts& fonts);

}  // namespace vitrine
