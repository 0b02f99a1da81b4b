#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "image/picture.hpp"
#include "render/display/monitors.hpp"
#include "render/display/screen_power.hpp"

struct GLFWwindow;

namespace vitrine {

/// The window of one screen: where it lies, what is done in it, and its swaps.
class ScreenWindow {
public:
    struct Listener {
        /// A pointer event, at a place from the top left of a window of this size.
        std::function<void(std::string_view type, std::array<double, 2> at, PictureSize size,
                           double delta)>
            on_pointer;
        std::function<void()> on_fullscreen_key;
        /// Its picture must be presented again.
        std::function<void()> on_exposed;
    };

    /// The GLFW window must outlive this.
    ScreenWindow(GLFWwindow* window, bool on_wayland, ScreenPower& power, Listener listener);
    ScreenWindow(const ScreenWindow&) = delete;
    ScreenWindow& operator=(const ScreenWindow&) = delete;

    // These three do nothing where it is so already.

    void fill(const Monitor& monitor);
    /// Makes it an ordinary window, in the middle of this monitor if there is one.
    void leave(const Monitor* monitor);
    void hide();
    void centre_on(const Monitor& monitor);

    /// The name of the monitor that it fills, if any.
    std::string filled() const { return filled_ ? filled_->name : ""; }
    bool shows() const;
    /// While it is hidden, those that it last had.
    PictureSize pixels() const { return pixels_; }
    bool take_close_request();

    /// Its context must be current. Waits for the monitor if asked to, but only while that is
    /// quick: a covered window or a sleeping screen may be let through once a second.
    void swap(bool vsync);

private:
    static ScreenWindow& of(GLFWwindow* window);
    void listen();
    void point(std::string_view type, double delta = 0);
    bool lies_on(const Monitor& monitor) const;
    /// Out of GLFW's full screen, to this area of the desktop.
    void move_to(const std::array<int, 4>& area);
    void set_bare(bool bare);

    GLFWwindow* window_;
    bool on_wayland_;
    ScreenPower& power_;
    Listener listener_;
    PictureSize pixels_;
    PictureSize windowed_;
    PictureSize swapped_;
    std::array<double, 2> cursor_{};
    std::optional<Monitor> filled_;
    int corrections_ = 0;
    bool bare_ = false;
    bool hidden_;
    double unsynchronised_until_ = 0;
    std::optional<bool> synchronised_;
};

}  // namespace vitrine
