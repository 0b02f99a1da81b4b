#pragma once

#include <string>
#include <vector>

#include "render/display/virtual_monitors.hpp"

struct GLFWmonitor;

namespace vitrine {

struct Monitor {
    std::string name;
    std::array<int, 4> area{};  ///< x, y, width and height on the desktop
    int refresh_rate = 0;
    /// Null for a virtual one. Good until GLFW next handles events.
    GLFWmonitor* handle = nullptr;

    bool overlaps(const Monitor& other) const;
};

/// The primary one comes first, and the virtual ones last.
std::vector<Monitor> list_monitors(const VirtualMonitors* virtual_monitors);

/// The monitor that was asked for. It is remembered by name, since GLFW frees one that is
/// unplugged, and indices shift.
class ChosenMonitor {
public:
    /// A name or an index; empty for the first one that is free.
    explicit ChosenMonitor(std::string choice = {}) : choice_(choice), name_(std::move(choice)) {}

    const std::string& choice() const { return choice_; }
    /// Whether it is after one monitor, and no longer after any.
    bool settled() const { return !name_.empty(); }
    /// Null while it is away, or is among those that other screens have taken.
    const Monitor* find(const std::vector<Monitor>& monitors,
                        const std::vector<const Monitor*>& taken);

private:
    std::string choice_;
    std::string name_;
    bool missed_ = false;
};

/// GLFW lists a monitor's modes once. Asked to fill it in a mode that has come since, as when a
/// television wakes late, it would switch the monitor to an old one.
bool has_unlisted_mode(GLFWmonitor* monitor);

}  // namespace vitrine
