#pragma once

#include <optional>
#include <vector>

#include "mqtt/connection.hpp"

namespace vitrine {

struct FleetSettings {
    std::optional<MqttAddress> broker;
    std::string name;
    std::vector<std::string> groups;
    std::string follow;  ///< the leader's name
    bool thumbnails = false;
};

/// Of a display or a group.
bool is_fleet_name(std::string_view name);
/// Throws a Problem (WrongValue) that names `field`.
void check_fleet_name(std::string_view name, std::string_view field);
/// Throws a Problem (WrongValue) that names the option at fault.
void check_fleet_settings(const FleetSettings& settings);

/// As near as a display's name can come to this machine's.
std::string name_of_host();

inline std::string display_topic(std::string_view name, std::string_view rest) {
    return "vitrine/" + std::string(name) + '/' + std::string(rest);
}

inline std::string group_topic(std::string_view name, std::string_view rest) {
    return display_topic("groups/" + std::string(name), rest);
}

/// The NAME in vitrine/NAME/...
inline std::string display_of(std::string_view topic) {
    topic.remove_prefix(topic.find('/') + 1);
    return std::string(topic.substr(0, topic.find('/')));
}

}  // namespace vitrine
