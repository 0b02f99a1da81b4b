#include "media_client/playback.hpp"

#include <algorithm>
#include <filesystem>

#include "link/message.hpp"

namespace vitrine {
namespace {

/// Matroska rounds a frame's time to a millisecond, which may put it just after the true one.
constexpr double timestamp_rounding = 0.0006;
/// A shorter step forwards is quicker to decode through than to seek.
constexpr double longest_decoded_step = 1;

}  // namespace

VideoPlayback::VideoPlayback(MediaProcessPool& pool, const std::string& path, double seconds,
                             bool loop)
    : supply_(pool, "the video " + quote(std::filesystem::path(path).filename().string()),
              {{{"type", "play"}, {"seconds", seconds}, {"loop", loop}}, path}) {}

bool VideoPlayback::holds(double position) const {
    return held_ && held_->from <= position && position < held_->until;
}

bool VideoPlayback::needs_cue(const Playhead& playhead) const {
    const bool fresh = held_ && held_->cue == playhead_.cue;
    const double position = playhead.position;
    if (position < (fresh ? held_->from : cued_position_)) return true;
    if (position > playhead_.position_at(playhead.at) + longest_decoded_step) return true;
    if (playhead.speed != 0 || !fresh) return false;

    const PictureSize size = held_->size, shown = playhead.shown;
    if (held_->reduced && (size.width < shown.width || size.height < shown.height)) return true;
    // While time ran, the very frame may have been passed over.
    const std::optional<FrameLabel> next = ring_->peek(0);
    return !holds(position) && next && next->from > position;
}

void VideoPlayback::take_due(double position, const FrameTaker& take) {
    while (const std::optional<FrameLabel> frame = ring_->peek(0)) {
        if (frame->cue == playhead_.cue) {
            if (frame->from > position) return;
            const std::optional<FrameLabel> next = ring_->peek(1);
            if (!next || next->from > position) {
                take({frame->size.width, frame->size.height, ring_->front()});
                held_ = frame;
            }
        }
        ring_->pop();
    }
}

bool VideoPlayback::follow(Playhead playhead, const FrameTaker& take) {
    playhead.position = std::max(playhead.position, 0.0) + timestamp_rounding;
    supply_.set_wanted(true);
    const std::shared_ptr<FrameRing> before = std::exchange(ring_, supply_.status().ring);
    if (!ring_) return playhead.speed == 0 && holds(playhead.position);

    playhead.cue = playhead_.cue;
    if (ring_ != before || needs_cue(playhead)) {
        ++playhead.cue;
        cued_position_ = playhead.position;
    }
    playhead_ = playhead;
    ring_->set_playhead(playhead_);
    take_due(playhead.position, take);
    return held_ && held_->cue == playhead.cue && (playhead.speed != 0 || holds(playhead.position));
}

void VideoPlayback::rest() {
    supply_.set_wanted(false);
    playhead_.speed = playhead_.volume = 0;
    if (ring_) ring_->set_playhead(playhead_);
    // The ring's memory goes with its process.
    if (ring_ != supply_.status().ring) ring_.reset();
}

std::string VideoPlayback::error() const {
    constexpr int most_failures = 2;
    const FrameSupply::Status status = supply_.status();
    const bool recovering = status.ring && status.ring->beats() > 0;
    return status.failures > most_failures && !recovering ? status.error : "";
}

LivePlayback::LivePlayback(MediaProcessPool& pool, const std::string& name, const std::string& uri,
                           const std::string& password)
    : supply_(pool, "the source " + quote(name),
              {{{"type", "watch"}, {"uri", uri}, {"password", password}}}) {}

void LivePlayback::follow(PictureSize shown, const FrameTaker& take) {
    supply_.set_wanted(true);
    const std::shared_ptr<FrameRing> ring = supply_.status().ring;
    if (!ring) return;
    ring->set_playhead({.shown = shown});
    while (ring->peek(1)) {
        ring->pop();
    }
    if (const std::optional<FrameLabel> frame = ring->peek(0)) {
        take({frame->size.width, frame->size.height, ring->front()});
        ring->pop();
    }
}

bool LivePlayback::live() const {
    const std::shared_ptr<FrameRing> ring = supply_.status().ring;
    return ring && ring->beats() > 0;
}

}  // namespace vitrine
