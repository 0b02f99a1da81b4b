#pragma once

#include <bitset>
#include <map>

#include "image/picture.hpp"
#include "live/renderer_supervisor.hpp"

namespace vitrine {

struct Framing {
    /// The quality that gives RGBA as it is, with the top row first.
    static constexpr int unencoded = -1;

    int width = 0;    ///< 0 for the picture's own
    int quality = 0;  ///< of a JPEG; 0 for a PNG
    int screen = 0;   ///< counting from 1; 0 for the plain canvas

    auto operator<=>(const Framing&) const = default;
};

struct Shot {
    std::string bytes;
    std::uint64_t frame = 0;
    std::uint64_t revision = 0;
    std::uint64_t sequence = 0;
    double taken = 0;
    PictureSize size;
};

/// When a stream takes its next frame. All of one rate keep to one beat, and so can share frames.
double next_beat(double beat, double fps);

/// Which frames will do. The instants are on the monotonic clock.
struct ShotRequest {
    std::uint64_t sequence = 0;  ///< it must show this scene or a later one; 0 for any
    std::uint64_t after = 0;     ///< and be newer than this frame, if one comes by `newer_until`
    double newer_until = 0;
    double not_before = 0;  ///< an earlier shot does only while the picture stands still
    double deadline = 0;
};

/// Encoded frames. Each is read back and encoded once, by the first to ask, for all who want it in
/// that framing; with nobody asking, nothing is. Any thread may call it.
class Screenshots {
public:
    explicit Screenshots(RendererSupervisor& renderer) : renderer_(renderer) {}

    /// Throws a Problem (Busy) at the deadline.
    std::shared_ptr<const Shot> take(Framing framing, ShotRequest request,
                                     const std::stop_token& stop);
    /// Gives back the memory that nobody has needed lately.
    void rest(double now);
    int picture_width() const { return renderer_.status().width; }
    std::uint64_t encoded() const { return encoded_; }

private:
    struct Feed {
        std::shared_ptr<const Shot> last;
        int busy = 0;
        std::uint64_t busy_after = 0;
        std::condition_variable_any done;
    };
    /// Outlives this object if a request that was given up does.
    struct Slots {
        std::mutex mutex;
        std::condition_variable_any freed;
        std::bitset<SharedMemory::slots> taken;
        std::array<double, SharedMemory::slots> used{};
    };

    std::shared_ptr<std::size_t> lease_slot(double deadline, const std::stop_token& stop);
    std::shared_ptr<const Shot> produce(Framing framing, const ShotRequest& request,
                                        const std::stop_token& stop);

    RendererSupervisor& renderer_;
    std::shared_ptr<Slots> slots_ = std::make_shared<Slots>();
    std::atomic<std::uint64_t> encoded_ = 0;
    std::mutex mutex_;  ///< guards the feeds
    std::map<Framing, std::shared_ptr<Feed>> feeds_;
};

}  // namespace vitrine
