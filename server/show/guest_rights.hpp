#pragma once

// What guests may change, and how far.

#include <map>
#include <optional>

#include "show/change.hpp"

namespace vitrine {

/// Each is a number, or two for a point.
struct ControlLimits {
    std::optional<Value> min;
    std::optional<Value> max;

    bool operator==(const ControlLimits&) const = default;
};

struct GuestRights {
    bool pointer = true;
    double idle_seconds = 60;
    /// By effect id and parameter id.
    std::map<std::pair<std::string, std::string>, ControlLimits> controls;
    std::string title;
    std::string prompt;
    /// How small and how large they may make the scene, as factors of the owner's zoom.
    std::optional<std::array<double, 2>> zoom;
};

GuestRights parse_guest_rights(const Json& json);
/// Leaves out the title, the prompt and the zoom where they are not set.
Json guest_rights_json(const GuestRights& rights);
/// Throws a Problem unless the limits lie within the parameter's range.
void require_good_limits(const ControlLimits& limits, const ParamSpec& spec);

/// The Show as the owner left it, and what guests may make of it.
struct GuestView {
    GuestRights rights;
    Show owners_show;

    /// A parameter as guests have it: within their limits, and with the owner's value as default.
    ParamSpec spec(const Layer& layer, const std::string& effect, ParamSpec declared) const;
};

/// For each layer on screen, the descriptions of its parameters that are open.
Json guest_layers_json(const GuestView& view, const Library& library);

/// A guest's PATCH of a layer as it is to be applied: no text holds a placeholder, and `null` is
/// the owner's value. Throws a Problem unless it sets only open controls, within their limits.
Json guest_patch(Json body, const GuestView& view, const Layer& layer, const Library& library);

}  // namespace vitrine
