#pragma once

#include <map>

#include "fleet/sources.hpp"

namespace vitrine {

/// The messages of Home Assistant's MQTT discovery, by topic. An empty one takes its entity away:
/// a follower cannot be steered, and there may be no preset to choose.
std::map<std::string, std::string> discovery_messages(const Identity& self,
                                                      const std::string& panel_url,
                                                      const std::vector<std::string>& presets);

}  // namespace vitrine
