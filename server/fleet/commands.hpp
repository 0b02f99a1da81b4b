#pragma once

#include "broker/broker.hpp"
#include "fleet/settings.hpp"
#include "signals/desk.hpp"

namespace vitrine {

/// A number, a text, true or false, a list of those, or nothing. Throws a Problem for other JSON.
std::vector<DeskValue> read_command_values(const Json& json);

/// Gives the desk what is published for this display and its groups, while the subscriptions last.
std::vector<Broker::Subscription> take_commands(const FleetSettings& settings, Broker& broker,
                                                Desk& desk);

}  // namespace vitrine
