#include "render/display/monitors.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <spdlog/spdlog.h>
#include <strings.h>

#include <algorithm>
#include <map>
#include <span>
#include <utility>

namespace vitrine {

bool Monitor::overlaps(const Monitor& other) const {
    const auto along = [&](std::size_t axis) {
        return area[axis] < other.area[axis] + other.area[axis + 2] &&
               other.area[axis] < area[axis] + area[axis + 2];
    };
    return along(0) && along(1);
}

std::vector<Monitor> list_monitors(const VirtualMonitors* virtual_monitors) {
    int count = 0;
    GLFWmonitor** handles = glfwGetMonitors(&count);
    std::vector<Monitor> monitors;
    std::map<std::string, int> namesakes;
    for (GLFWmonitor* handle : std::span(handles, count)) {
        const GLFWvidmode* mode = glfwGetVideoMode(handle);
        if (!mode || mode->width <= 0 || mode->height <= 0) continue;
        Monitor monitor{glfwGetMonitorName(handle),
                        {0, 0, mode->width, mode->height},
                        mode->refreshRate,
                        handle};
        // On Wayland a name is the make and the model, which a wall's monitors share.
        if (const int nth = ++namesakes[monitor.name]; nth > 1)
            monitor.name += fmt::format(" #{}", nth);
        glfwGetMonitorPos(handle, monitor.area.data(), &monitor.area[1]);
        monitors.push_back(std::move(monitor));
    }
    if (!virtual_monitors) return monitors;
    for (const VirtualMonitors::One& each : virtual_monitors->list()) {
        Monitor monitor{each.name, each.area};
        const auto under = std::ranges::find_if(
            monitors, [&](const Monitor& real) { return real.handle && real.overlaps(monitor); });
        if (under != monitors.end()) monitor.refresh_rate = under->refresh_rate;
        // X goes on listing one whose output is unplugged.
        if (under != monitors.end() || !each.has_outputs) monitors.push_back(std::move(monitor));
    }
    return monitors;
}

const Monitor* ChosenMonitor::find(const std::vector<Monitor>& monitors,
                                   const std::vector<const Monitor*>& taken) {
    std::string known;
    for (std::size_t index = 0; index < monitors.size(); ++index) {
        const Monitor& monitor = monitors[index];
        known += fmt::format("{}{} ({})", index == 0 ? "" : ", ", monitor.name, index);
        const bool in_use = std::ranges::any_of(taken, [&](const Monitor* other) {
            return other && (other == &monitor || (!settled() && other->overlaps(monitor)));
        });
        const bool meant = !settled() || name_ == std::to_string(index) ||
                           strcasecmp(name_.c_str(), monitor.name.c_str()) == 0;
        if (in_use || !meant) continue;
        name_ = monitor.name;
        missed_ = false;
        return &monitor;
    }
    if (settled() && !std::exchange(missed_, true)) {
        spdlog::warn("the monitor {} is not connected, and will be used when it is; there are: {}",
                     name_, monitors.empty() ? "none" : known);
    }
    return nullptr;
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
