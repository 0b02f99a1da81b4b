#include "render/display/screen_window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <utility>

#include "base/clock.hpp"
#include "link/crash_handler.hpp"

namespace vitrine {

ScreenWindow::ScreenWindow(GLFWwindow* window, bool on_wayland, ScreenPower& power,
                           Listener listener)
    : window_(window),
      on_wayland_(on_wayland),
      power_(power),
      listener_(std::move(listener)),
      hidden_(glfwGetWindowAttrib(window, GLFW_VISIBLE) == 0) {
    glfwGetFramebufferSize(window_, &pixels_.width, &pixels_.height);
    glfwGetWindowSize(window_, &windowed_.width, &windowed_.height);
    glfwGetCursorPos(window_, cursor_.data(), &cursor_[1]);
    listen();
}

ScreenWindow& ScreenWindow::of(GLFWwindow* window) {
    return *static_cast<ScreenWindow*>(glfwGetWindowUserPointer(window));
}

void ScreenWindow::listen() {
    glfwSetWindowUserPointer(window_, this);
    glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* w, int width, int height) {
        ScreenWindow& self = of(w);
        // When its monitor goes, GLFW takes it out of full screen before we hear of it.
        const bool evicted = self.filled_ && self.filled_->handle && !glfwGetWindowMonitor(w);
        if (width > 0 && height > 0 && !self.hidden_ && !evicted) self.pixels_ = {width, height};
        self.listener_.on_exposed();
    });
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* w) { of(w).listener_.on_exposed(); });
    glfwSetKeyCallback(window_, [](GLFWwindow* w, int key, int, int action, int) {
        if (key == GLFW_KEY_F && action == GLFW_PRESS) of(w).listener_.on_fullscreen_key();
    });
    glfwSetCursorPosCallback(window_, [](GLFWwindow* w, double x, double y) {
        of(w).cursor_ = {x, y};
        of(w).point("move");
    });
    glfwSetCursorEnterCallback(window_, [](GLFWwindow* w, int entered) {
        if (!entered) of(w).point("leave");
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* w, int button, int action, int) {
        if (button == GLFW_MOUSE_BUTTON_LEFT) of(w).point(action == GLFW_PRESS ? "down" : "up");
    });
    glfwSetScrollCallback(window_,
                          [](GLFWwindow* w, double, double up) { of(w).point("wheel", up); });
}

void ScreenWindow::point(std::string_view type, double delta) {
    PictureSize size;
    glfwGetWindowSize(window_, &size.width, &size.height);
    if (size.width > 0 && size.height > 0) listener_.on_pointer(type, cursor_, size, delta);
}

bool ScreenWindow::take_close_request() {
    const bool requested = glfwWindowShouldClose(window_) != 0;
    glfwSetWindowShouldClose(window_, GLFW_FALSE);
    return requested;
}

bool ScreenWindow::shows() const {
    return !hidden_ && glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == 0;
}

/// Wayland does not say, and needs no telling.
bool ScreenWindow::lies_on(const Monitor& monitor) const {
    if (on_wayland_) return true;
    std::array<int, 4> area{};
    glfwGetWindowPos(window_, area.data(), &area[1]);
    glfwGetWindowSize(window_, &area[2], &area[3]);
    return area == monitor.area;
}

void ScreenWindow::move_to(const std::array<int, 4>& area) {
    glfwSetWindowMonitor(window_, nullptr, area[0], area[1], area[2], area[3], GLFW_DONT_CARE);
}

/// A window manager leaves a window where it is put if it has no frame and cannot be resized.
void ScreenWindow::set_bare(bool bare) {
    if (std::exchange(bare_, bare) == bare) return;
    glfwSetWindowAttrib(window_, GLFW_DECORATED, !bare);
    glfwSetWindowAttrib(window_, GLFW_RESIZABLE, !bare);
    glfwSetWindowAttrib(window_, GLFW_FLOATING, bare);
}

void ScreenWindow::fill(const Monitor& monitor) {
    // A window manager may move it when monitors come and go. One that insists is left its way.
    constexpr int max_corrections = 3;
    if (!filled_ && !hidden_) glfwGetWindowSize(window_, &windowed_.width, &windowed_.height);
    const std::optional<Monitor> before = std::exchange(filled_, monitor);
    if (before && before->area == monitor.area && glfwGetWindowMonitor(window_) == monitor.handle) {
        corrections_ = lies_on(monitor) || !shows() ? 0 : corrections_ + 1;
        if (corrections_ == 0 || corrections_ > max_corrections) return;
    } else {
        corrections_ = 0;
    }
    // Only another process gets a new list. Its first look takes whatever it finds.
    if (before && monitor.handle && has_unlisted_mode(monitor.handle)) end_blameless();
    // GLFW turns the saver off, and it would stay so in a blackout and after this process.
    power_.keep_saver_settings([&] {
        set_bare(!monitor.handle);
        if (std::exchange(hidden_, false)) glfwShowWindow(window_);
        // Some window managers fill the monitor that a window is on, whichever it asks for.
        if (!lies_on(monitor) || !monitor.handle) move_to(monitor.area);
        if (monitor.handle) {
            glfwSetWindowMonitor(window_, monitor.handle, 0, 0, monitor.area[2], monitor.area[3],
                                 monitor.refresh_rate);
        }
        // This waits for the X server's answer, and so for all that was sent before.
        glfwGetFramebufferSize(window_, &pixels_.width, &pixels_.height);
    });
    glfwSetInputMode(window_, GLFW_CURSOR, GLFW_CURSOR_HIDDEN);
    listener_.on_exposed();
}

void ScreenWindow::centre_on(const Monitor& monitor) {
    std::array<int, 4> room = monitor.area;
    if (monitor.handle)
        glfwGetMonitorWorkarea(monitor.handle, room.data(), &room[1], &room[2], &room[3]);
    move_to({room[0] + std::max(0, room[2] - windowed_.width) / 2,
             room[1] + std::max(0, room[3] - windowed_.height) / 2, windowed_.width,
             windowed_.height});
}

void ScreenWindow::leave(const Monitor* monitor) {
    if (!filled_ && !hidden_) return;
    filled_.reset();
    set_bare(false);
    if (std::exchange(hidden_, false)) glfwShowWindow(window_);
    centre_on(monitor ? *monitor : Monitor{});
    glfwGetFramebufferSize(window_, &pixels_.width, &pixels_.height);
    glfwSetInputMode(window_, GLFW_CURSOR, GLFW_CURSOR_NORMAL);
    listener_.on_exposed();
}

void ScreenWindow::hide() {
    if (std::exchange(hidden_, true)) return;
    if (filled_ && glfwGetWindowMonitor(window_)) move_to(filled_->area);
    filled_.reset();
    glfwHideWindow(window_);
}

void ScreenWindow::swap(bool vsync) {
    const double start = monotonic_now();
    const bool synchronised = start > unsynchronised_until_ && vsync;
    if (std::exchange(synchronised_, synchronised) != synchronised) glfwSwapInterval(synchronised);
    glfwSwapBuffers(window_);
    // A driver may learn of a new size only in a swap, so this picture may have had the old one.
    if (std::exchange(swapped_, pixels_) != pixels_) listener_.on_exposed();
    if (const double end = monotonic_now(); end - start > 0.25) unsynchronised_until_ = end + 20;
}

}  // namespace vitrine
