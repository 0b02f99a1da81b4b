#pragma once

#include <array>
#include <string>
#include <vector>

struct _XDisplay;

namespace vitrine {

/// The monitors that `xrandr --setmonitor` makes, which GLFW does not know. There are none where
/// there is no X server.
class VirtualMonitors {
public:
    struct One {
        std::string name;
        std::array<int, 4> area{};
        bool has_outputs = false;
    };

    VirtualMonitors();
    VirtualMonitors(const VirtualMonitors&) = delete;
    VirtualMonitors& operator=(const VirtualMonitors&) = delete;
    ~VirtualMonitors();

    std::vector<One> list() const;

private:
    _XDisplay* connection_;
    bool offered_ = false;
};

}  // namespace vitrine
