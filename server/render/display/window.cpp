#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "base/clock.hpp"
#include "image/scale.hpp"
#include "link/crash_handler.hpp"
#include "link/shared_memory.hpp"
#include "loaders/gl_table.hpp"
#include "render/display/display.hpp"
#include "render/display/gl_window.hpp"
#include "render/display/idle_inhibitor.hpp"
#include "render/display/monitors.hpp"
#include "render/display/placement.hpp"
#include "render/display/screen_power.hpp"
#include "render/passes.hpp"

namespace vitrine {
namespace {

class Window : public Display {
public:
    Window(const DisplaySettings& settings, std::function<void(const DisplayInput&)> on_input)
        : settings_(settings),
          on_input_(std::move(on_input)),
          monitor_(settings.monitor),
          windowed_(turned({settings.width, settings.height}, settings.rotate)),
          gl_(windowed_) {
        listen();
        if (!settings.monitor.empty() && !settings.fullscreen) leave_fullscreen();
        follow_monitor();
    }

    std::string_view mode() const override {
        return settings_.fullscreen ? "fullscreen" : "window";
    }

    bool gpu_refused() const override { return gl_.gpu_refused(); }

    PictureSize size() const override {
        if (settings_.fullscreen && settings_.size_given)
            return {settings_.width, settings_.height};
        return fit_within(turned(pixels_, settings_.rotate), max_output_side);
    }

    void present(const Surface& picture, Passes& passes) override {
        if (glfwGetWindowAttrib(window_, GLFW_ICONIFIED)) return;
        const Placement at = place(picture.size(), settings_.rotate, pixels_);
        picture.bind();
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        if (at.size != pixels_) glClear(GL_COLOR_BUFFER_BIT);
        if (settings_.rotate == 0 && at.size == picture.size()) {
            glBlitFramebuffer(0, 0, at.size.width, at.size.height, at.x, at.y, at.x + at.size.width,
                              at.y + at.size.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        } else {
            glViewport(at.x, at.y, at.size.width, at.size.height);
            passes.turn(picture, settings_.rotate);
        }
        swap();
    }

    bool wait(double seconds) override {
        if (seconds > 0) {
            glfwWaitEventsTimeout(seconds);
        } else {
            glfwPollEvents();
        }
        if (take_close_request()) close();
        const double now = monotonic_now();
        if (now > next_look_) follow_monitor();
        power_.keep(standby_, now);
        inhibitor_.keep(standby_, now);
        return std::exchange(exposed_, false);
    }

    void wake() override { glfwPostEmptyEvent(); }
    void set_standby(bool standby) override { standby_ = standby; }

private:
    static Window& of(GLFWwindow* window) {
        return *static_cast<Window*>(glfwGetWindowUserPointer(window));
    }

    void listen() {
        glfwSetWindowUserPointer(window_, this);
        glfwGetFramebufferSize(window_, &pixels_.width, &pixels_.height);
        glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* w, int width, int height) {
            if (width > 0 && height > 0) of(w).pixels_ = {width, height};
            of(w).exposed_ = true;
        });
        glfwSetWindowRefreshCallback(window_, [](GLFWwindow* w) { of(w).exposed_ = true; });
        glfwSetKeyCallback(window_, [](GLFWwindow* w, int key, int, int action, int) {
            if (key == GLFW_KEY_F && action == GLFW_PRESS) of(w).toggle_fullscreen();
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
        glfwGetCursorPos(window_, cursor_.data(), &cursor_[1]);
    }

    bool take_close_request() {
        const bool requested = glfwWindowShouldClose(window_) != 0;
        glfwSetWindowShouldClose(window_, GLFW_FALSE);
        return requested;
    }

    /// GLFW tells of a lost Wayland compositor by a request to close at every poll.
    void close() {
        glfwPollEvents();
        if (take_close_request() && gl_.on_wayland()) end_blameless();
        on_input_({"close"});
    }

    void point(std::string_view type, double delta = 0) {
        PictureSize area;
        glfwGetWindowSize(window_, &area.width, &area.height);
        const auto [x, y] = picture_point(place(size(), settings_.rotate, area), settings_.rotate,
                                          cursor_[0], cursor_[1]);
        on_input_({type, x, y, delta});
    }

    void toggle_fullscreen() {
        settings_.fullscreen = !settings_.fullscreen;
        if (settings_.fullscreen) {
            glfwGetWindowSize(window_, &windowed_.width, &windowed_.height);
        } else {
            leave_fullscreen();
        }
        follow_monitor();
    }

    void leave_fullscreen() {
        std::array<int, 4> area{0, 0, windowed_.width, windowed_.height};
        if (GLFWmonitor* monitor = monitor_.find()) {
            glfwGetMonitorWorkarea(monitor, area.data(), &area[1], &area[2], &area[3]);
        }
        glfwSetWindowMonitor(window_, nullptr, area[0] + std::max(0, area[2] - windowed_.width) / 2,
                             area[1] + std::max(0, area[3] - windowed_.height) / 2, windowed_.width,
                             windowed_.height, GLFW_DONT_CARE);
        glfwSetInputMode(window_, GLFW_CURSOR, GLFW_CURSOR_NORMAL);
    }

    /// Goes back to full screen after a monitor has been unplugged, moved or given another mode.
    void follow_monitor() {
        next_look_ = monotonic_now() + 1;
        GLFWmonitor* monitor = monitor_.find();
        const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr;
        if (!mode) return;
        refresh_rate_ = mode->refreshRate;
        if (!settings_.fullscreen) return;
        std::array<int, 4> area{0, 0, mode->width, mode->height};
        glfwGetMonitorPos(monitor, area.data(), &area[1]);
        const auto before = std::exchange(monitor_area_, area);
        if (before == area && glfwGetWindowMonitor(window_) == monitor) return;
        // Only another process gets a new list. Its first look takes whatever it finds.
        if (before && has_unlisted_mode(monitor)) end_blameless();
        // GLFW turns the saver off, and it would stay so in a blackout and after this process.
        power_.keep_saver_settings([&] {
            glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height,
                                 mode->refreshRate);
            // This waits for the X server's answer, and so for all that was sent before.
            glfwGetFramebufferSize(window_, &pixels_.width, &pixels_.height);
        });
        glfwSetInputMode(window_, GLFW_CURSOR, GLFW_CURSOR_HIDDEN);
        glfwPollEvents();
    }

    bool wants_vsync() const {
        // There a hidden window's swap would wait until it shows again, and nothing tears anyway.
        if (gl_.on_wayland()) return false;
        // A screen slower than the default rate sets the pace; a rate above both was asked for.
        const double fastest = std::max<double>(refresh_rate_, DisplaySettings().fps) + 1;
        return settings_.fps > 0 && settings_.fps <= fastest;
    }

    /// Waits for the monitor only while that is quick: a covered window or a sleeping screen may
    /// be let through once a second.
    void swap() {
        const double start = monotonic_now();
        const bool synchronised = start > unsynchronised_until_ && wants_vsync();
        if (std::exchange(synchronised_, synchronised) != synchronised)
            glfwSwapInterval(synchronised);
        glfwSwapBuffers(window_);
        if (const double end = monotonic_now(); end - start > 0.25)
            unsynchronised_until_ = end + 20;
    }

    DisplaySettings settings_;
    std::function<void(const DisplayInput&)> on_input_;
    ChosenMonitor monitor_;
    PictureSize windowed_;
    GlWindow gl_;
    GLFWwindow* window_ = gl_.get();
    ScreenPower power_;
    IdleInhibitor inhibitor_;
    PictureSize pixels_;
    std::array<double, 2> cursor_{};
    std::optional<std::array<int, 4>> monitor_area_;
    int refresh_rate_ = 0;
    double next_look_ = 0;
    double unsynchronised_until_ = 0;
    std::optional<bool> synchronised_;
    bool exposed_ = false;
    bool standby_ = false;
};

}  // namespace

std::unique_ptr<Display> open_window(const DisplaySettings& settings,
                                     std::function<void(const DisplayInput&)> on_input) {
    return std::make_unique<Window>(settings, std::move(on_input));
}

}  // namespace vitrine
