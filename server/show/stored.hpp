#pragma once

// The Show as files hold it: show.json and presets. Reading checks the shape alone, so values for
// an effect or a parameter that is missing today are kept.

#include "show/change.hpp"

namespace vitrine {

/// Only what was set, with no clock, so that nothing but a person's change alters it.
Json stored_show(const Show& show, double now);
Show show_from_stored(const Json& document, const Context& context);
/// Makes the layers just those of a stored show.
void restore_layers(Show& show, const Json& layers, Context& context);

/// The layers with every value spelled out, so that a later change of a default leaves it as it is.
Json make_preset(const Show& show, const Library& library, double now);
/// Throws a Problem that names what is wrong with it.
std::vector<LayerTarget> read_preset(const Json& document);

/// Brings back what it can, and returns a sentence for each thing that it could not.
std::vector<std::string> recall_preset(Show& show, std::vector<LayerTarget> layers,
                                       const Fade& fade, const Context& context);

/// The parameters of the layer's own effect that name the image.
std::vector<ParamSpec> params_using(const LayerSettings& layer, const std::string& image,
                                    const Library& library);

}  // namespace vitrine
