#include "render/display/monitors.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <spdlog/spdlog.h>
#include <strings.h>

#include <algorithm>
#include <utility>

namespace vitrine {

GLFWmonitor* ChosenMonitor::find() {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    std::string known;
    for (int index = 0; index < count; ++index) {
        const char* name = glfwGetMonitorName(monitors[index]);
        // The primary monitor is always the first.
        if (name_.empty() || name_ == std::to_string(index) ||
            strcasecmp(name_.c_str(), name) == 0) {
            name_ = name;
            missed_ = false;
            return monitors[index];
        }
        known += fmt::format("{}{} ({})", index == 0 ? "" : ", ", name, index);
    }
    if (!std::exchange(missed_, true)) {
        spdlog::warn("the monitor {} is not connected, and will be used when it is; there are: {}",
                     name_, count > 0 ? known : "none");
    }
    return glfwGetPrimaryMonitor();
}

bool has_unlisted_mode(GLFWmonitor* monitor) {
    int count = 0;
    const GLFWvidmode* modes = glfwGetVideoModes(monitor, &count);
    const GLFWvidmode* present = glfwGetVideoMode(monitor);
    return present && std::none_of(modes, modes + count, [present](const GLFWvidmode& mode) {
               return mode.width == present->width && mode.height == present->height &&
                      mode.refreshRate == present->refreshRate;
           });
}

}  // namespace vitrine
