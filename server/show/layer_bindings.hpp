#pragma once

#include "show/change.hpp"

namespace vitrine {

// A layer's bindings as requests, replies and files spell them: "bindings" by address, such as
// "opacity" or "params/glow", and "remembered_bindings" by effect for those that it does not show.

/// Merges them into the layer's. With a library they are checked, unless `before` has the same.
/// Throws a Problem that names `prefix` and the address.
void read_bindings(LayerSettings& layer, const Json& body, const std::string& prefix,
                   const LayerSettings& before = {}, const Library* library = nullptr);
void write_bindings(const LayerSettings& layer, Json& object);
/// Lets each binding that changes take over from the one before, in the course of `span`.
void begin_binding_fades(Layer& layer, const LayerSettings& target, const Span& span);

}  // namespace vitrine
