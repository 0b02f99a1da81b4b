#pragma once

#include <functional>
#include <optional>
#include <string>

#include "media_client/frame_supply.hpp"

namespace vitrine {

/// Is given a frame, whose pixels last for the call.
using FrameTaker = std::function<void(PictureView)>;

/// A video file that follows a playhead. For one thread, which it never holds up.
class VideoPlayback {
public:
    VideoPlayback(MediaProcessPool& pool, const std::string& path, double seconds, bool loop);

    /// Gives `take` the frame that is due, if that is a new one, and returns whether the frame
    /// given last will do: while time stands it must be the very one, and while time runs it may be
    /// late. The playhead's cue is ignored.
    bool follow(Playhead playhead, const FrameTaker& take);
    /// Stops the sound and the decoding, until the next `follow`.
    void rest();
    /// Why no frames come, once trying again has not helped.
    std::string error() const;

private:
    bool holds(double position) const;
    bool needs_cue(const Playhead& playhead) const;
    void take_due(double position, const FrameTaker& take);

    FrameSupply supply_;
    std::shared_ptr<FrameRing> ring_;
    Playhead playhead_;
    double cued_position_ = 0;
    std::optional<FrameLabel> held_;
};

/// A camera or a network stream. For one thread, which it never holds up.
class LivePlayback {
public:
    LivePlayback(MediaProcessPool& pool, const std::string& name, const std::string& uri,
                 const std::string& password);

    /// Gives `take` the newest frame, if there is a new one.
    void follow(PictureSize shown, const FrameTaker& take);
    /// Lets go of the source soon, unless `follow` is called again.
    void rest() { supply_.set_wanted(false); }

    /// Whether frames are coming.
    bool live() const;
    /// Why not. Empty during the first try.
    std::string error() const { return live() ? "" : supply_.status().error; }

private:
    FrameSupply supply_;
};

}  // namespace vitrine
