#pragma once

// The Show's values as desks set and read them. Failures throw a Problem.

#include "show/change.hpp"
#include "show/desk_address.hpp"

namespace vitrine {

/// Turns a message to a control or to a layer's effect into the command that the API takes. Values
/// beyond those that it needs are ignored.
void apply_address(Show& show, const DeskAddress& address, const std::vector<DeskValue>& values,
                   Context& context);

/// What an address is to a desk that sends only one number from 0 to 1.
struct ControlState {
    enum class Kind { Fader, Switch, Button, Signal };

    Kind kind = Kind::Button;
    /// A fader anywhere from `low` to `high` would leave the value as it is.
    double low = 0;
    double high = 0;
};

ControlState control_state(const Show& show, const DeskAddress& address, const Library& library);

/// What each address would have to be sent to make the show as it is, apart from its time.
std::map<std::string, std::vector<DeskValue>> desk_values(const Show& show, const Library& library);

}  // namespace vitrine
