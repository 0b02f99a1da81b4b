#pragma once

#include <optional>
#include <string>
#include <vector>

namespace vitrine {

struct Camera {
    std::string name;   ///< the device's, such as "video0"
    std::string label;  ///< what its driver calls it
};

/// The V4L2 devices that this user may capture from.
std::vector<Camera> find_cameras();

/// The address for a name such as "video0", whether or not that camera is plugged in.
std::optional<std::string> camera_uri(const std::string& name);

}  // namespace vitrine
