#pragma once

#include <condition_variable>

#include "catalog/entry.hpp"
#include "link/child.hpp"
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
    bool software = false;
    std::string gl;
    std::string display;
    double heard = 0;
    std::string fatal;  ///< why the first renderer could not start
};

/// Keeps a renderer running, and showing the newest scene. Any thread may call it.
class Projector {
public:
    /// These run with no lock held, on threads that they must not hold up.
    struct Listeners {
        std::function<void(std::uint64_t version, const Judgement&)> judged;
        /// Before a new renderer is given its first scene.
        std::function<void()> restarting;
        std::function<void(const PointerEvent&)> pointed;
        /// The window was closed, or there is no GL.
        std::function<void()> finished;
    };

    explicit Projector(const DisplaySettings& settings);
    ~Projector() { stop(); }

    /// Call it once. No scene is shown before.
    void listen(Listeners listeners);
    void stop();

    /// The scene is made only if it is still the newest when its turn comes.
    void show(std::function<Scene()> scene);

    RendererStatus status() const;
    /// Waits up to this long for the renderer to have a display, or to fail.
    RendererStatus wait_until_open(double seconds) const;
    std::uint64_t frames() const { return memory_.pulse().frames; }
    const SharedMemory& memory() const { return memory_; }

    /// Asks the renderer, and its successors if it dies. Throws a Problem (Busy) at the deadline.
    std::shared_ptr<const Message> ask(Message request, double deadline,
                                       const std::stop_token& stop,
                                       const std::shared_ptr<void>& kept = {});

private:
    void supervise(const std::stop_token& stop);
    void feed(Child& child, const std::stop_token& stop);
    void hear(const Message& event);
    void hear_status(const Json& head);
    void blame(const Ending& ending);
    Listeners listeners() const;

    SharedMemory memory_{true};
    // Only the supervising thread touches these two.
    DisplaySettings settings_;
    std::optional<double> last_unnamed_fault_;

    mutable std::mutex mutex_;  ///< guards the members down to `status_`
    mutable std::condition_variable_any scene_ready_;
    mutable std::condition_variable_any child_ready_;
    Listeners listeners_;
    Child* child_ = nullptr;
    std::optional<Ending> ending_;
    std::function<Scene()> scene_;
    bool scene_sent_ = false;
    RendererStatus status_;

    std::jthread thread_;
};

}  // namespace vitrine
