#include "media_client/frame_supply.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cmath>

#include "base/clock.hpp"
#include "link/message.hpp"

namespace vitrine {
namespace {

constexpr double least_patience_seconds = 1.5;
constexpr double most_unwanted_seconds = 3;
constexpr double longest_retry_seconds = 8;
/// A spare that started along with the video would slow its first frames.
constexpr double spare_after_seconds = 0.5;

}  // namespace

FrameSupply::FrameSupply(MediaProcessPool& pool, std::string name, const Message& request)
    : pool_(pool),
      name_(std::move(name)),
      request_(std::make_unique<Message>(request)),
      patience_(least_patience_seconds),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

FrameSupply::~FrameSupply() = default;

FrameSupply::Status FrameSupply::status() const {
    const std::lock_guard lock(mutex_);
    return status_;
}

void FrameSupply::set_wanted(bool wanted) {
    const std::lock_guard lock(mutex_);
    if (std::exchange(wanted_, wanted) == wanted) return;
    unwanted_since_ = monotonic_now();
    changed_.notify_all();
}

bool FrameSupply::is_needed(double now) const {
    const std::lock_guard lock(mutex_);
    return wanted_ || now < unwanted_since_ + most_unwanted_seconds;
}

void FrameSupply::run(const std::stop_token& stop) {
    request_->head["hardware"] = true;
    for (double retry = 0; sleep_until(retry, stop);) {
        {
            std::unique_lock lock(mutex_);
            if (!changed_.wait(lock, stop, [this] { return wanted_; })) return;
        }
        try {
            supervise(stop);
            const std::lock_guard lock(mutex_);
            status_ = {};
        } catch (const Problem& problem) {
            retry = monotonic_now() + note_failure(problem);
        } catch (const std::exception& error) {
            retry = monotonic_now() + note_failure({Cause::Internal, error.what()});
        }
    }
}

/// Returns when the process is no longer needed, and throws if it fails.
void FrameSupply::supervise(const std::stop_token& stop) {
    const std::unique_ptr<MediaProcess> process = pool_.take();
    const auto ring = std::make_shared<FrameRing>(process->memory(), FrameRing::End::Reader);
    process->send(*request_);
    {
        const std::lock_guard lock(mutex_);
        status_.ring = ring;
    }
    well_since_ = 0;
    std::uint64_t beats = 0;
    double now = monotonic_now();
    double deadline = now + most_opening_seconds;
    // The pause is not spent in `receive`, since the thread that draws waits for this one to end.
    while (sleep_until(now + 0.1, stop) && is_needed(now)) {
        process->receive(0);
        now = monotonic_now();
        if (const std::uint64_t before = std::exchange(beats, ring->beats()); beats != before) {
            deadline = now + patience_;
            if (note_beat() && request_->head.at("type") == "play") pool_.keep_spare();
        } else if (now > deadline) {
            // A machine that is only slow gets longer next time.
            patience_ = std::min(2 * patience_, most_opening_seconds);
            throw MediaInterrupted("vitrine-media hung");
        }
    }
}

/// Returns whether the process has been well for a while.
bool FrameSupply::note_beat() {
    const double now = monotonic_now();
    if (well_since_ == 0) well_since_ = now;
    if (now < well_since_ + spare_after_seconds) return false;
    const std::lock_guard lock(mutex_);
    if (status_.failures > 0) spdlog::info("{} is back", name_);
    status_.error.clear();
    status_.failures = 0;
    return true;
}

/// Returns the pause before the next try.
double FrameSupply::note_failure(const Problem& problem) {
    // A hardware decoder may fail on what it claims to take.
    if (problem.cause() == Cause::WrongValue) request_->head["hardware"] = false;
    const std::lock_guard lock(mutex_);
    if (status_.error != problem.what()) spdlog::warn("{}: {}", name_, problem.what());
    status_ = {nullptr, problem.what(), status_.failures + 1};
    if (status_.failures == 1) return 0;
    return std::min(std::exp2(status_.failures - 4), longest_retry_seconds);
}

}  // namespace vitrine
