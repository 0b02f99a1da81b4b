#pragma once

// Every way in ends here. A command checks its JSON and changes the Show; one that throws a Problem
// may leave the Show half changed, so callers work on a copy.

#include "base/json.hpp"
#include "show/change.hpp"

namespace vitrine {

void patch_layer(Show& show, const std::string& id, const Json& body, Context& context);
/// Returns the new layer's id.
std::string add_layer(Show& show, const Json& body, Context& context);
void remove_layer(Show& show, const std::string& id, double fade_seconds, Context& context);
void patch_output(Show& show, const Json& body, Context& context);
void replace_show(Show& show, const Json& body, Context& context);

/// The members "fade" and "transition" of a request.
Fade read_fade(const Json& body, Context& context);
const ParamSpec& require_param(const EffectInfo& info, const std::string& id);

// Parts of a layer that requests and stored files spell alike. `field` is a prefix for messages.

std::string read_layer_id(const Json& json, const std::string& field);
Values read_unchecked_values(const Json& json, const std::string& field);
void read_remembered(LayerSettings& layer, const Json& body, const std::string& field);
/// An array of 1 to max_layers objects with different ids.
void expect_layers(const Json& layers);
/// Takes "paused", "time", "speed", "brightness" and "blackout".
OutputTarget read_output(const Json& body);

}  // namespace vitrine
