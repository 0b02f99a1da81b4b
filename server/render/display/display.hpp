#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "image/picture.hpp"
#include "link/scene.hpp"
#include "screens/state.hpp"

namespace vitrine {

/// What a person does at the display.
struct DisplayInput {
    std::string_view type;  ///< a pointer event's type, or "close"
    double x = 0;
    double y = 0;
    double delta = 0;
};

/// Draws what a screen is sent into the framebuffer that is bound for drawing, of this size.
using ScreenPaint = std::function<void(std::size_t screen, PictureSize size)>;

/// A GL context, current on the thread that opened it, and the place where its pictures go.
/// Where the driver can tell of a GPU's reset, the context is lost in one.
class Display {
public:
    virtual ~Display() = default;

    /// "headless", "window" or "fullscreen".
    virtual std::string_view mode() const = 0;
    /// Whether it draws in software because the GPU offers no OpenGL 3.3.
    virtual bool gpu_refused() const = 0;
    /// Gives each screen of the layout its place.
    virtual void arrange(const ScreenLayout& layout) = 0;
    /// Of the canvas.
    virtual PictureSize size() const = 0;
    virtual std::vector<MonitorState> monitors() const { return {}; }
    /// Nothing for a screen that has no window.
    virtual std::optional<ScreenState> window_of(std::size_t /*screen*/) const { return {}; }
    virtual void present(const ScreenPaint& /*paint*/) {}
    /// Handles input for up to this long. Returns whether the picture must be presented again.
    virtual bool wait(double seconds) = 0;
    /// Ends a `wait`, from any thread.
    virtual void wake() = 0;
    /// Lets the monitor sleep, or keeps it awake.
    virtual void set_standby(bool /*standby*/) {}
};

// Both throw a Problem with the cause and the cure.

std::unique_ptr<Display> open_headless(PictureSize size = {});
std::unique_ptr<Display> open_window(const DisplaySettings& settings,
                                     std::function<void(const DisplayInput&)> on_input);

}  // namespace vitrine
