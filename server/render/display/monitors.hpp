#pragma once

#include <string>

struct GLFWmonitor;

namespace vitrine {

/// The monitor that was asked for. It is remembered by name, since GLFW frees one that is
/// unplugged, and indices shift.
class ChosenMonitor {
public:
    /// A name or an index; empty for the primary one.
    explicit ChosenMonitor(std::string choice) : name_(std::move(choice)) {}

    /// That monitor or, while it is away, the primary one; null if there is none at all.
    GLFWmonitor* find();

private:
    std::string name_;
    bool missed_ = false;
};

/// GLFW lists a monitor's modes once. Asked to fill it in a mode that has come since, as when a
/// television wakes late, it would switch the monitor to an old one.
bool has_unlisted_mode(GLFWmonitor* monitor);

}  // namespace vitrine
