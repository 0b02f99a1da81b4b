#pragma once

#include <map>

#include "show/param.hpp"

namespace vitrine {

enum class Wave { None, Sine, Triangle, Saw, Square, Noise };

/// Makes a parameter or a property follow a signal or a wave.
struct Binding {
    std::string signal;  ///< empty for a wave
    Wave wave = Wave::None;
    double period = 0;
    bool in_beats = false;
    std::array<double, 2> from{0, 1};
    /// Empty for the whole range. Like values, they meet the declaration when they are read.
    std::vector<Value> to;
    double smooth = 0;  ///< a time constant, in seconds

    bool operator==(const Binding&) const = default;
};

/// By the id of a parameter or a property.
using Bindings = std::map<std::string, Binding>;

/// Checks the shape alone. Throws a Problem that names `field`.
Binding read_binding(const Json& json, const std::string& field);
/// Checks it against what it binds, and puts its stops in their normal form.
void check_binding(Binding& binding, const ParamSpec& spec, const std::string& field);
Json binding_json(const Binding& binding);

/// The values that it moves between. Empty if it cannot drive this, as after a reload.
std::vector<Value> stops_of(const Binding& binding, const ParamSpec& spec);
/// The value at a share, from 0 to 1, of the way through the stops.
Value value_along(const ParamSpec& spec, const std::vector<Value>& stops, double share);
/// A signal's number as such a share.
double share_of(const Binding& binding, double number);
/// From 0 to 1, after this many periods. Noises with different seeds are unrelated.
double wave_at(Wave wave, double periods, std::uint64_t seed);

}  // namespace vitrine
