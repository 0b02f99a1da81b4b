#include "viewers/video_stream.hpp"

#include <spdlog/spdlog.h>

#include "base/clock.hpp"
#include "base/periodic_task.hpp"
#include "media_client/video_encoder.hpp"

namespace vitrine {
namespace {

/// How far a viewer may fall behind before it misses some.
constexpr std::uint64_t kept_ticks = std::uint64_t{5} * mp4_ticks_a_second;

}  // namespace

VideoStream::VideoStream(Screenshots& screenshots, Framing framing, double fps)
    : screenshots_(screenshots),
      framing_(framing),
      fps_(fps),
      thread_([this](const std::stop_token& stop) {
          try {
              encode(stop);
          } catch (const std::exception& error) {
              if (!stop.stop_requested()) spdlog::warn("the video stream ended: {}", error.what());
              const std::lock_guard lock(mutex_);
              failure_ = error.what();
              changed_.notify_all();
          }
      }) {}

void VideoStream::encode(const std::stop_token& stop) {
    const auto take = [&](double beat, double patience) {
        return screenshots_.take(framing_, {.not_before = beat, .deadline = beat + patience}, stop);
    };
    constexpr double first_picture_seconds = 10;
    std::shared_ptr<const Shot> shot = take(monotonic_now(), first_picture_seconds);
    VideoEncoder encoder(shot->size, fps_, stop);
    const double start = monotonic_now();
    for (double beat = start; sleep_until(beat, stop); beat = next_beat(beat, fps_)) {
        const bool key = begin_frame();
        try {
            shot = take(beat, 1);
        } catch (const Problem& problem) {
            // The last picture stands while the renderer hangs or is replaced.
            if (problem.cause() != Cause::Busy) throw;
        }
        auto fragments = encoder.encode(shot->bytes, shot->size, beat - start, key);
        publish(encoder.header(), std::move(fragments));
    }
}

bool VideoStream::begin_frame() {
    const std::lock_guard lock(mutex_);
    ++frames_begun_;
    return std::exchange(key_wanted_, false);
}

void VideoStream::publish(const std::string& header, std::vector<Mp4Fragment> fragments) {
    const std::lock_guard lock(mutex_);
    at_work_ = true;
    for (Mp4Fragment& fragment : fragments) {
        if (header_.empty()) header_ = header;
        recent_.push_back(std::make_shared<Mp4Fragment>(std::move(fragment)));
        for (; recent_.front()->ticks + kept_ticks < recent_.back()->ticks; ++first_recent_) {
            recent_.pop_front();
        }
    }
    changed_.notify_all();
}

VideoStream::Place VideoStream::ask_for_key_frame() {
    key_wanted_ = true;
    return frames_begun_;
}

void VideoStream::require_encoder() const {
    if (failure_) throw Problem(Cause::Busy, "the picture cannot be encoded: " + *failure_);
}

VideoStream::Place VideoStream::join(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop, [this] { return failure_ || at_work_; });
    require_encoder();
    return ask_for_key_frame();
}

std::shared_ptr<const Mp4Fragment> VideoStream::next(Place& place, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (place < first_recent_) place = ask_for_key_frame();
    const auto ready = [&] { return place < first_recent_ + recent_.size(); };
    changed_.wait_for(lock, stop, std::chrono::seconds(1), [&] { return failure_ || ready(); });
    require_encoder();
    if (!ready() || place < first_recent_) return nullptr;
    return recent_[place++ - first_recent_];
}

std::string VideoStream::header() const {
    const std::lock_guard lock(mutex_);
    return header_;
}

bool VideoStream::failed() const {
    const std::lock_guard lock(mutex_);
    return failure_.has_value();
}

}  // namespace vitrine
