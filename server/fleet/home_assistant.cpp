#include "fleet/home_assistant.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace vitrine {
namespace {

Json light_entity(const Identity& self) {
    // With no name of its own it has the device's. On is the end of a blackout.
    return {{"name", nullptr},
            {"icon", "mdi:monitor-shimmer"},
            {"command_topic", self.topic("set/output/blackout")},
            {"payload_on", "false"},
            {"payload_off", "true"},
            {"state_value_template", "{{ 'true' if value_json.blackout else 'false' }}"},
            {"brightness_command_topic", self.topic("set/output/brightness")},
            {"brightness_command_template", "{{ value / 255 }}"},
            {"brightness_state_topic", self.topic("state")},
            {"brightness_value_template",
             "{{ [1, (value_json.brightness * 255) | round | int] | max }}"}};
}

Json preset_entity(const Identity& self, const std::vector<std::string>& presets) {
    return {{"name", "Preset"},
            {"icon", "mdi:bookmark"},
            {"options", presets},
            {"command_topic", self.topic("set/presets/recall")},
            {"command_template", "{{ value | to_json }}"},
            {"value_template", "{{ value_json.preset }}"}};
}

Json problem_entity(const Identity& self) {
    return {{"name", "Problem"},
            {"device_class", "problem"},
            {"entity_category", "diagnostic"},
            {"value_template", "{{ 'OFF' if value_json.health == 'ok' else 'ON' }}"},
            {"json_attributes_topic", self.topic("state")},
            {"json_attributes_template", "{{ {'problems': value_json.problems} | to_json }}"}};
}

Json measure_entity(const char* name, const char* unit, std::string_view value) {
    return {{"name", name},
            {"unit_of_measurement", unit},
            {"state_class", "measurement"},
            {"entity_category", "diagnostic"},
            {"value_template", fmt::format("{{{{ value_json.{} }}}}", value)}};
}

}  // namespace

std::map<std::string, std::string> discovery_messages(const Identity& self,
                                                      const std::string& panel_url,
                                                      const std::vector<std::string>& presets) {
    const std::string& name = self.settings.name;
    const Json common{{"state_topic", self.topic("state")},
                      {"availability_topic", self.topic("online")},
                      {"payload_available", "true"},
                      {"payload_not_available", "false"},
                      {"origin", {{"name", "Vitrine"}, {"sw_version", self.version}}},
                      {"device",
                       {{"identifiers", {"vitrine_" + name}},
                        {"name", name},
                        {"model", "Vitrine"},
                        {"sw_version", self.version},
                        {"configuration_url", panel_url}}}};
    std::map<std::string, std::string> messages;
    const auto add = [&](const char* component, const char* id, bool offered, Json entity) {
        entity.update(common);
        entity["unique_id"] = fmt::format("vitrine_{}_{}", name, id);
        // The name is a level of its own, which an ACL can match.
        messages[fmt::format("homeassistant/{}/{}/vitrine_{}/config", component, name, id)] =
            offered ? print_json(entity) : "";
    };
    const bool follows = !self.settings.follow.empty();
    add("light", "light", !follows, light_entity(self));
    add("select", "preset", !follows && !presets.empty(), preset_entity(self, presets));
    add("binary_sensor", "problem", true, problem_entity(self));
    add("sensor", "fps", true, measure_entity("Frame rate", "fps", "fps"));
    add("sensor", "restarts", true, measure_entity("Renderer restarts", "restarts", "restarts"));
    add("sensor", "skew", follows, measure_entity("Clock skew", "ms", "following.skew_ms"));
    return messages;
}

}  // namespace vitrine
