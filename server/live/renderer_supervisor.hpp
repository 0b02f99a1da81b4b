#pragma once

#include <condition_variable>
#include <deque>

#include "catalog/entry.hpp"
#include "library/live_sources.hpp"
#include "link/child.hpp"
#include "live/live_show.hpp"
#include "screens/state.hpp"
#include "show/pointer.hpp"

namespace vitrine {

/// How long a request waits for a picture that shows every earlier change.
inline constexpr double picture_patience_seconds = 10;

/// What the renderer last said of itself.
struct RendererStatus {
    bool open = false;  ///< it has a display
    bool running = false;
    bool idle = false;
    int pid = 0;
    int restarts = 0;
    int width = 0;
    int height = 0;
    double fps = 0;
    double p50_ms = 0;
    double p99_ms = 0;
    double scale = 1;  ///< at which slow effects are drawn
    bool software = false;
    std::string gl;
    std::string display;
    bool no_effect = false;      ///< it shows the last picture
    std::string fatal;           ///< why the first renderer could not start
    std::uint64_t sequence = 0;  ///< of the last scene that it had drawn
    ScreensState screens;
};

/// Keeps a renderer running, and showing the newest scene. It ends the program with SIGTERM when
/// the window is closed or there is no GL. Any thread may call it.
class RendererSupervisor {
public:
    /// Starts a renderer, which opens its display while the rest of the server starts.
    RendererSupervisor(const DisplaySettings& settings, ChangeFeed& changes);
    ~RendererSupervisor() { stop(); }

    /// Call it once, and `stop` before any of them goes. The catalog is told how each effect does,
    /// and the sources how they do.
    void start_showing(LiveShow& live, Catalog& catalog, LiveSources& sources);
    void stop();

    /// What was done at the window, if anything is by then.
    std::optional<PointerEvent> next_pointer_event(double deadline, const std::stop_token& stop);

    RendererStatus status() const;
    /// Waits up to this long for the renderer to have a display, or to fail.
    RendererStatus wait_until_open(double seconds) const;
    /// Waits up to this long for a status from after that scene, if there is a display.
    void wait_until_drawn(std::uint64_t sequence, double seconds) const;
    std::uint64_t frames() const { return memory_.pulse().frames; }
    const SharedMemory& memory() const { return memory_; }

    /// Asks the renderer, and its successors if it dies. Throws a Problem (Busy) at the deadline.
    std::shared_ptr<const Message> ask(Message request, double deadline,
                                       const std::stop_token& stop,
                                       const std::shared_ptr<void>& kept = {});

private:
    void supervise(const std::stop_token& stop);
    /// Runs one renderer to its end.
    Ending run_one(const std::stop_token& stop);
    void feed(Child& child, const std::stop_token& over);
    void hear(const Message& event);
    void hear_status(const Json& head);
    void blame(const Ending& ending);

    ChangeFeed& changes_;
    std::atomic<LiveShow*> live_ = nullptr;
    std::atomic<Catalog*> catalog_ = nullptr;
    std::atomic<LiveSources*> sources_ = nullptr;
    SharedMemory memory_{true};
    const DisplaySettings settings_;
    /// When each effect was last suspected. Only the supervising thread touches this.
    std::map<std::string, double> suspected_;

    mutable std::mutex mutex_;  ///< guards the members down to `status_`
    mutable std::condition_variable_any child_ready_;
    std::condition_variable_any pointed_;
    Child* child_ = nullptr;
    std::optional<Ending> ending_;
    std::deque<PointerEvent> pointer_events_;
    RendererStatus status_;

    std::jthread thread_;
};

}  // namespace vitrine
