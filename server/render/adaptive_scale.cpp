#include "render/adaptive_scale.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vitrine {
namespace {

constexpr double judging_seconds = 0.5;
constexpr std::size_t judging_frames = 4;

/// Without the slowest tenth, for a compile or another program's burst says nothing of the show.
AdaptiveScale::Frame typical_frame(std::vector<AdaptiveScale::Frame> frames) {
    AdaptiveScale::Frame mean{frames.back().end};
    std::ranges::sort(frames, {}, &AdaptiveScale::Frame::seconds);
    frames.resize(frames.size() * 9 / 10);
    const auto count = static_cast<double>(frames.size());
    for (const AdaptiveScale::Frame& frame : frames) {
        mean.seconds += frame.seconds / count;
        mean.scalable_seconds += frame.scalable_seconds / count;
    }
    return mean;
}

}  // namespace

void AdaptiveScale::note(const Frame& frame) {
    frames_.push_back(frame);
    if (frames_.size() >= judging_frames && frame.end - frames_.front().end >= judging_seconds)
        judge(typical_frame(std::exchange(frames_, {})));
}

/// Takes an effect's time to be in proportion to its pixels.
double AdaptiveScale::fitting_scale(const Frame& mean) const {
    // In periods: what a frame should take, and what slow effects get however dear the rest is.
    constexpr double aim = 0.8;
    constexpr double least_allowance = 0.1;
    if (mean.scalable_seconds <= 0) return 1;
    const double allowance =
        std::max(aim * period_ - (mean.seconds - mean.scalable_seconds), least_allowance * period_);
    const double exact = scale_ * std::sqrt(allowance / mean.scalable_seconds);
    return std::clamp(std::floor(exact * 100) / 100, least, 1.0);
}

void AdaptiveScale::judge(const Frame& mean) {
    const std::optional<Step> step = std::exchange(step_, std::nullopt);
    if (step && step->from_seconds - mean.seconds < step->promised_saving / 4) {
        // Its time does not go into pixels, so the picture would be blurred for nothing.
        scale_ = step->from_scale;
        futile_seconds_ = step->from_seconds;
    } else if (mean.seconds > period_ && mean.scalable_seconds > 0) {
        room_.reset();
        step_down(mean);
    } else {
        futile_seconds_ = 0;
        step_up(mean);
    }
}

void AdaptiveScale::step_down(const Frame& mean) {
    constexpr double alike = 1.5;
    constexpr double least_saving = 0.1;
    constexpr double regret_seconds = 60;
    constexpr double longest_patience = 600;
    if (mean.seconds < futile_seconds_ * alike && futile_seconds_ < mean.seconds * alike) return;
    const double scale = fitting_scale(mean);
    const double saving = mean.scalable_seconds * (1 - std::pow(scale / scale_, 2));
    if (saving < least_saving * mean.seconds) return;

    if (const std::optional<double> raised = std::exchange(raised_, std::nullopt)) {
        patience_ = mean.end - *raised < regret_seconds ? std::min(patience_ * 4, longest_patience)
                                                        : first_patience;
    }
    step_ = Step{std::exchange(scale_, scale), mean.seconds, saving};
}

void AdaptiveScale::step_up(const Frame& mean) {
    constexpr double least_step = 1.15;
    const double scale = fitting_scale(mean);
    if (scale_ == 1 || scale < std::min(scale_ * least_step, 1.0)) return room_.reset();
    room_ = room_ ? Room{room_->since, std::min(room_->scale, scale)} : Room{mean.end, scale};
    // With no slow effect left there is nothing to be wary of.
    const bool wary = mean.scalable_seconds > 0;
    if (mean.end - room_->since < (wary ? patience_ : first_patience)) return;
    scale_ = room_->scale;
    room_.reset();
    if (wary) raised_ = mean.end;
}

}  // namespace vitrine
