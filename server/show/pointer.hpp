#pragma once

// Turns what a finger or a mouse does into parameter values, by the parameters' roles.

#include <optional>

#include "show/change.hpp"
#include "show/hiding.hpp"
#include "show/layer_place.hpp"

namespace vitrine {

/// After this long with no word from its owner, another finger may take the pointer.
inline constexpr double pointer_takeover_seconds = 3;
/// And after this long it is let go, as its `up` must have been lost.
inline constexpr double pointer_release_seconds = 30;

struct PointerEvent {
    enum class Type { Down, Move, Up, Wheel, Leave };

    Type type = Type::Move;
    std::optional<double> x;
    std::optional<double> y;
    double delta = 0;
    std::optional<double> time;  ///< on the sender's clock; only a timed drag can be a flick
    std::string owner;
    std::string layer;  ///< empty for the topmost there that takes the pointer
};

PointerEvent read_pointer_event(const Json& body);

struct PointerResult {
    bool accepted = false;
    std::string layer;
    /// The press ended where it began, on a layer whose selection should follow.
    bool selects = false;
};

/// What an event meets besides the Show.
struct PointerRules {
    OpaqueMasks masks;
    /// Narrows the range of a parameter that the pointer drives, if set.
    std::function<ParamSpec(const Layer&, const std::string& effect, const ParamSpec&)> limits;
};

/// The layer that the pointer goes to at a point of the canvas, or null. Throws a Problem if
/// `named` does not exist.
const Layer* pointer_layer(const Show& show, const std::string& named, LayerPlace::Point at,
                           double aspect, const Context& context, const OpaqueMasks& masks = {});

/// `aspect` is the picture's width over its height.
PointerResult apply_pointer(Show& show, const PointerEvent& event, double aspect,
                            const Context& context, const PointerRules& rules = {});

/// Sets the layer's parameter of the role `selection`, if it still has one.
void select_object(Show& show, const std::string& layer, int object, const Context& context);

/// Lets go of a pointer whose owner has fallen silent.
void release_lost_pointer(Show& show, double now);

}  // namespace vitrine
