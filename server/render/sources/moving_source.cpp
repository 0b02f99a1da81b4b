#include "render/sources/moving_source.hpp"

#include <algorithm>

namespace vitrine {

MovingSource::MovingSource() {
    frame_.write(blank_picture(1, 1));
}

bool MovingSource::update(const Moment& moment, PictureSize shown) {
    const auto most = [](const Demand& one, const Demand& other) {
        return Demand{{std::max(one.shown.width, other.shown.width),
                       std::max(one.shown.height, other.shown.height)},
                      std::max(one.volume, other.volume)};
    };
    demand_ = most(demand_.value_or(Demand{}), {shown, moment.volume});
    // Its other users have yet to ask in this frame.
    return follow(moment, most(*demand_, last_demand_.value_or(Demand{})),
                  [this](PictureView frame) { frame_.write(frame); });
}

void MovingSource::end_frame() {
    last_demand_ = std::exchange(demand_, std::nullopt);
    if (!last_demand_) rest();
}

bool VideoSource::follow(const Moment& moment, const Demand& demand, const FrameTaker& take) {
    Playhead playhead{.position = moment.time - start_,
                      .at = moment.instant,
                      .speed = moment.speed,
                      .volume = demand.volume,
                      .shown = demand.shown};
    moment.sound_device.copy(playhead.device.data(), max_sound_device_id);
    while (!playback_.follow(playhead, take)) {
        const std::string error = playback_.error();
        if (!patient_) return !error.empty();
        if (!error.empty())
            throw Problem(Cause::WrongValue, "the video cannot be played: " + error);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    // A wall's machines all begin to show it at one position, by which each decoder has a frame.
    constexpr double shared_start_seconds = 0.5;
    return !moment.in_step || moment.speed == 0 || playhead.position >= shared_start_seconds;
}

bool LiveSource::follow(const Moment& /*moment*/, const Demand& demand, const FrameTaker& take) {
    playback_.follow(demand.shown, take);
    return true;
}

}  // namespace vitrine
