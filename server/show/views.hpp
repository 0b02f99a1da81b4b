#pragma once

// The Show and the effects as the API gives them.

#include "base/json.hpp"
#include "show/change.hpp"

namespace vitrine {

std::string_view kind_name(EffectKind kind);
Json params_json(const EffectInfo& info);

/// The effect that a layer draws: its own if that can be shown, else the last that can. May be
/// empty.
std::string shown_effect(const Layer& layer, const Library& library);

/// The layer's values that `effect`, declared as `info` (or not at all), does not use as they are.
std::map<std::string, Values> remembered_values(const LayerSettings& layer, const EffectInfo* info,
                                                const std::string& effect);
/// Every parameter but the triggers, as it is set.
Values settings_of(const LayerSettings& layer, const EffectInfo& info);

Json values_json(const Values& values);
/// "id", "effect" and the properties, with these "params" and "remembered".
Json layer_json(const LayerSettings& layer, const Values& params,
                const std::map<std::string, Values>& remembered);
Json layer_json(const Layer& layer, const Library& library);
Json output_json(const Output& output, double now);
Json show_json(const Show& show, const Library& library, double now);

}  // namespace vitrine
