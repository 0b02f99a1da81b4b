#pragma once

// What the renderer has made of a layout.

#include <array>
#include <string>
#include <vector>

#include "base/json.hpp"

namespace vitrine {

struct MonitorState {
    std::string name;
    std::array<int, 2> position{};  ///< on the desktop
    std::array<int, 2> size{};

    bool operator==(const MonitorState&) const = default;
};

struct ScreenState {
    std::string monitor;  ///< that it fills; empty if none
    std::array<int, 2> size{};
    bool missing = false;  ///< its own monitor is not there

    bool operator==(const ScreenState&) const = default;
};

struct ScreensState {
    std::array<int, 2> canvas{};
    /// The canvas's pixels that the last frame drew: x, y from the top, width and height.
    std::array<int, 4> drawn{};
    int max_side = 0;  ///< of a canvas, on this GPU; 0 until that is known
    std::vector<MonitorState> monitors;
    std::vector<ScreenState> screens;

    bool operator==(const ScreensState&) const = default;
};

Json state_json(const ScreensState& state);
ScreensState screens_state_from(const Json& json);

}  // namespace vitrine
