#pragma once

#include <deque>
#include <thread>

#include "media_client/mp4_fragments.hpp"
#include "viewers/screenshots.hpp"

namespace vitrine {

/// The picture as H.264 in one framing and at one rate, encoded once for all who hold this object.
/// Any thread may call it. Once the encoder has failed, `join` and `next` throw a Problem (Busy).
class VideoStream {
public:
    /// The number of the frame that a viewer needs next.
    using Place = std::uint64_t;

    VideoStream(Screenshots& screenshots, Framing framing, double fps);

    /// Waits until the encoder is at work. The place is that of a key frame yet to be taken.
    Place join(const std::stop_token& stop);
    /// Null if none comes in a second. One who has fallen too far behind goes on at a key frame.
    std::shared_ptr<const Mp4Fragment> next(Place& place, const std::stop_token& stop);
    /// What goes before a viewer's first fragment. Empty until there has been one.
    std::string header() const;
    bool failed() const;

private:
    void encode(const std::stop_token& stop);
    /// Returns whether it must be a key frame.
    bool begin_frame();
    void publish(const std::string& header, std::vector<Mp4Fragment> fragments);
    Place ask_for_key_frame();
    void require_encoder() const;

    Screenshots& screenshots_;
    const Framing framing_;
    const double fps_;

    mutable std::mutex mutex_;  ///< guards the rest
    std::condition_variable_any changed_;
    std::string header_;
    std::deque<std::shared_ptr<const Mp4Fragment>> recent_;
    Place first_recent_ = 0;
    Place frames_begun_ = 0;
    bool key_wanted_ = false;
    bool at_work_ = false;
    std::optional<std::string> failure_;
    std::jthread thread_;
};

}  // namespace vitrine
