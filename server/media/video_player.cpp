#include "media/video_player.hpp"

#include <limits>
#include <thread>
#include <utility>

#include "base/clock.hpp"
#include "base/problem.hpp"
#include "media/frame_converter.hpp"
#include "media/sound_player.hpp"
#include "media/track.hpp"
#include "media/video_file.hpp"

namespace vitrine {
namespace {

class VideoPlayer {
public:
    VideoPlayer(const Clip& clip, Track& track, FrameRing& ring)
        : clip_(clip), ring_(ring), track_(track) {}

    void step() {
        const Playhead playhead = ring_.playhead();
        const double now = monotonic_now();
        const double due = playhead.position_at(now);
        if (std::exchange(cue_, playhead.cue) != playhead.cue) {
            seek(due);
            written_until_ = -1;
            // The frames on the way to a cue are not for showing, unless they take long.
            show_late_from_ = now + 1;
        } else if (cue_ == 0 || finished_ || ring_.full()) {
            ring_.wait();
        } else if (reached_ >= sought_ && due > reached_ + most_lag_) {
            seek(due);
        } else {
            advance(playhead, due, now);
        }
        ring_.beat();
    }

private:
    void seek(double position) {
        lap_ = clip_.lap_at(position);
        track_.seek(clip_.time_at(position));
        sought_ = position;
        reached_ = lap_ * clip_.seconds;
        first_after_seek_ = true;
        finished_ = false;
    }

    void advance(const Playhead& playhead, double due, double now) {
        const std::optional<TimedSample> frame = track_.next();
        if (!frame) throw Problem(Cause::WrongValue, "no frame of the video can be decoded");
        const bool last = track_.ended() || frame->until >= clip_.seconds;
        const double start = lap_ * clip_.seconds;
        double from = reached_;
        if (std::exchange(first_after_seek_, false)) {
            from = std::min(start + frame->from, sought_);
            most_lag_ = std::max(most_lag_, clip_.time_at(sought_) - frame->from + 1);
        }
        reached_ = last ? (lap_ + 1) * clip_.seconds : start + frame->until;
        finished_ = last && !clip_.loop;
        if (finished_) reached_ = std::numeric_limits<double>::infinity();

        if (is_worth_showing(playhead, due, now)) {
            FrameLabel label = converter_.convert(frame->sample.get(), track_.orientation(),
                                                  playhead.shown, ring_.back());
            label.cue = cue_;
            label.from = from;
            label.until = written_until_ = reached_;
            ring_.push(label);
            show_late_from_ = now + 0.05;
        }
        if (last && clip_.loop) {
            ++lap_;
            track_.seek(0);
        }
    }

    /// Of the frame that ends at `reached_`.
    bool is_worth_showing(const Playhead& playhead, double due, double now) const {
        // No display shows every frame of a video that is sped up.
        constexpr double fastest_display = 60;
        const double least_step = playhead.speed > 1 ? playhead.speed / fastest_display : 0;
        if (reached_ <= written_until_ + least_step) return false;
        return reached_ > due || (playhead.speed > 0 && now > show_late_from_);
    }

    const Clip& clip_;
    FrameRing& ring_;
    Track& track_;
    FrameConverter converter_;

    std::uint64_t cue_ = 0;
    double lap_ = 0;
    bool first_after_seek_ = false;
    bool finished_ = false;
    // Positions: of the last seek, and the ends of the frames last decoded and last written.
    double sought_ = 0;
    double reached_ = 0;
    double written_until_ = 0;
    /// A decoder that is too slow skips ahead once it lags by more than key frames lie apart.
    double most_lag_ = 1;
    double show_late_from_ = 0;
};

}  // namespace

void play_video(const Clip& clip, FrameRing& ring) {
    const std::unique_ptr<Track> frames = open_frames(clip.path);
    VideoPlayer player(clip, *frames, ring);
    const std::jthread sound([&, origin = frames->origin()](const std::stop_token& stop) {
        play_sound(clip, origin, ring, stop);
    });
    for (;;) {
        player.step();
    }
}

}  // namespace vitrine
