#pragma once

#include "mqtt/connection.hpp"

namespace vitrine {

/// From mqtt[s]://[USER@]HOST[:PORT]. Throws a Problem that never quotes a password.
MqttAddress parse_mqtt_address(const std::string& url);
/// Without the user.
std::string mqtt_url(const MqttAddress& address);

}  // namespace vitrine
