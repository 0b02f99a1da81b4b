// A display with a window for each screen. The first one's context draws everything.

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
#include "render/display/screen_window.hpp"
#include "render/display/shared_window.hpp"
#include "screens/geometry.hpp"

namespace vitrine {
namespace {

class Windows : public Display {
public:
    Windows(const DisplaySettings& settings, std::function<void(const DisplayInput&)> on_input)
        : settings_(settings),
          on_input_(std::move(on_input)),
          gl_(turned({settings.width, settings.height}, settings.rotate)) {
        if (!gl_.on_wayland()) virtual_monitors_.emplace();
        Windows::arrange(plain_layout(settings.rotate));
        if (settings.monitor.empty() || settings.fullscreen) return;
        const std::vector<Monitor> monitors = list();
        if (const Monitor* monitor = choose(monitors).front()) first().centre_on(*monitor);
    }

    std::string_view mode() const override { return fills(0) ? "fullscreen" : "window"; }
    bool gpu_refused() const override { return gl_.gpu_refused(); }

    void arrange(const ScreenLayout& layout) override {
        layout_ = layout;
        bool moves = seats_.size() != layout_.screens.size();
        seats_.resize(layout_.screens.size());
        for (std::size_t i = 0; i < seats_.size(); ++i) {
            const std::string& named = layout_.screens[i].monitor;
            const std::string& choice = named.empty() && i == 0 ? settings_.monitor : named;
            if (!seats_[i].window) open(i);
            if (std::exchange(seats_[i].named, named) != named) {
                moves = true;
                toggled_.reset();
            }
            if (seats_[i].monitor.choice() != choice) seats_[i].monitor = ChosenMonitor(choice);
        }
        if (!moves) return;
        // One that took any free monitor chooses again, since that may now be another's.
        for (Seat& seat : seats_) {
            if (seat.monitor.choice().empty()) seat.monitor = ChosenMonitor();
        }
        follow_monitors();
    }

    PictureSize size() const override {
        if (layout_.canvas) return *layout_.canvas;
        const ScreenSettings& screen = layout_.screens.front();
        if (settings_.size_given && (fills(0) || screen.region != whole_region))
            return {settings_.width, settings_.height};
        return fit_within(canvas_for(screen, first().pixels()), max_output_side);
    }

    std::vector<MonitorState> monitors() const override { return monitors_; }

    std::optional<ScreenState> window_of(std::size_t screen) const override {
        const Seat& seat = seats_.at(screen);
        if (!seat.window) return std::nullopt;
        const auto [width, height] = seat.window->pixels();
        return ScreenState{seat.window->filled(), {width, height}, seat.missing};
    }

    void present(const ScreenPaint& paint) override {
        bool any_shared = false;
        for (std::size_t i = 0; i < seats_.size(); ++i) {
            Seat& seat = seats_[i];
            seat.painted = seat.window && seat.window->shows();
            if (!seat.painted) continue;
            if (seat.shared) {
                seat.shared->bind(seat.window->pixels());
            } else {
                glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
            }
            paint(i, seat.window->pixels());
            any_shared |= seat.shared != nullptr;
        }
        if (any_shared) glFinish();
        // Only one waits for its monitor, or each could take a frame's time in turn.
        bool waits = true;
        for (Seat& seat : seats_) {
            if (!seat.painted) continue;
            if (seat.shared) seat.shared->copy_in_own_context();
            seat.window->swap(std::exchange(waits, false) && wants_vsync(seat));
        }
        if (any_shared) glfwMakeContextCurrent(gl_.get());
    }

    bool wait(double seconds) override {
        if (seconds > 0 && !exposed_) {
            glfwWaitEventsTimeout(seconds);
        } else {
            glfwPollEvents();
        }
        if (take_close_request()) close();
        const double now = monotonic_now();
        if (now > next_look_) follow_monitors();
        power_.keep(standby_, now);
        inhibitor_.keep(standby_, now);
        return std::exchange(exposed_, false);
    }

    void wake() override { glfwPostEmptyEvent(); }
    void set_standby(bool standby) override { standby_ = standby; }

private:
    /// What one screen has.
    struct Seat {
        std::unique_ptr<SharedWindow> shared;  ///< for all but the first
        std::unique_ptr<ScreenWindow> window;  ///< null if none could be opened
        std::string named;
        ChosenMonitor monitor;
        int refresh_rate = 0;
        bool missing = false;
        bool painted = false;
    };

    ScreenWindow& first() const { return *seats_.front().window; }

    bool fills(std::size_t screen) const {
        return toggled_.value_or(settings_.fullscreen || !layout_.screens[screen].monitor.empty());
    }

    void open(std::size_t screen) {
        Seat& seat = seats_[screen];
        if (screen > 0) {
            seat.shared = SharedWindow::open(
                gl_.get(), screen + 1,
                turned({settings_.width, settings_.height}, layout_.screens[screen].rotate));
            if (!seat.shared) return;
        }
        seat.window = std::make_unique<ScreenWindow>(
            seat.shared ? seat.shared->get() : gl_.get(), gl_.on_wayland(), power_,
            ScreenWindow::Listener{std::bind_front(&Windows::point, this, screen),
                                   [this] {
                                       toggled_ = !fills(0);
                                       next_look_ = 0;
                                   },
                                   [this] { exposed_ = true; }});
    }

    void point(std::size_t screen, std::string_view type, std::array<double, 2> at,
               PictureSize window, double delta) {
        const ScreenGeometry geometry(layout_.screens[screen], size(), window);
        if (const auto place = geometry.canvas_point(at[0], at[1])) pointed_ = *place;
        on_input_({type, pointed_[0], pointed_[1], delta});
    }

    bool take_close_request() {
        return std::ranges::count_if(seats_, [](const Seat& seat) {
                   return seat.window && seat.window->take_close_request();
               }) > 0;
    }

    /// GLFW tells of a lost Wayland compositor by a request to close at every poll.
    void close() {
        glfwPollEvents();
        if (take_close_request() && gl_.on_wayland()) end_blameless();
        on_input_({"close"});
    }

    std::vector<Monitor> list() const {
        return list_monitors(virtual_monitors_ ? &*virtual_monitors_ : nullptr);
    }

    /// Each screen's monitor, or null. Those that know which they want choose first.
    std::vector<const Monitor*> choose(const std::vector<Monitor>& monitors) {
        std::vector<const Monitor*> chosen(seats_.size());
        for (const bool settled : {true, false}) {
            for (std::size_t i = 0; i < seats_.size(); ++i) {
                if (!chosen[i] && seats_[i].monitor.settled() == settled)
                    chosen[i] = seats_[i].monitor.find(monitors, chosen);
            }
        }
        return chosen;
    }

    /// Puts each window back after a monitor has been unplugged, moved or given another mode.
    void follow_monitors() {
        next_look_ = monotonic_now() + 1;
        const std::vector<Monitor> monitors = list();
        monitors_.clear();
        for (const auto& [name, area, refresh_rate, handle] : monitors) {
            monitors_.push_back({name, {area[0], area[1]}, {area[2], area[3]}});
        }
        const std::vector<const Monitor*> chosen = choose(monitors);
        for (std::size_t i = 0; i < seats_.size(); ++i) {
            Seat& seat = seats_[i];
            const Monitor* monitor = chosen[i];
            seat.missing = !seat.window || (!monitor && fills(i));
            // The primary monitor stands in for that of a lone screen. Others would be in the way.
            if (!monitor && seats_.size() == 1 && !monitors.empty()) monitor = &monitors.front();
            if (!seat.window) continue;
            if (monitor) seat.refresh_rate = monitor->refresh_rate;
            if (!fills(i)) {
                seat.window->leave(monitor);
            } else if (monitor) {
                seat.window->fill(*monitor);
            } else if (seats_.size() > 1) {
                seat.window->hide();
            }
        }
        glfwPollEvents();
    }

    bool wants_vsync(const Seat& seat) const {
        // There a hidden window's swap would wait until it shows again, and nothing tears anyway.
        if (gl_.on_wayland()) return false;
        // A screen slower than the default rate sets the pace; a rate above both was asked for.
        const double fastest = std::max<double>(seat.refresh_rate, DisplaySettings().fps) + 1;
        return settings_.fps > 0 && settings_.fps <= fastest;
    }

    const DisplaySettings settings_;
    std::function<void(const DisplayInput&)> on_input_;
    GlWindow gl_;
    ScreenPower power_;
    IdleInhibitor inhibitor_;
    std::optional<VirtualMonitors> virtual_monitors_;
    ScreenLayout layout_;
    std::vector<Seat> seats_;
    std::vector<MonitorState> monitors_;
    std::optional<bool> toggled_;  ///< whether they fill their monitors, once F has said
    ScreenPoint pointed_{};
    double next_look_ = 0;
    bool exposed_ = false;
    bool standby_ = false;
};

}  // namespace

std::unique_ptr<Display> open_window(const DisplaySettings& settings,
                                     std::function<void(const DisplayInput&)> on_input) {
    return std::make_unique<Windows>(settings, std::move(on_input));
}

}  // namespace vitrine
