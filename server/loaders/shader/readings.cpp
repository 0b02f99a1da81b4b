#include "loaders/shader/readings.hpp"

#include <cmath>
#include <ctime>

namespace vitrine {
namespace {

std::array<double, 4> local_date(int first_month) {
    timespec now{};
    clock_gettime(CLOCK_REALTIME, &now);
    tm local{};
    localtime_r(&now.tv_sec, &local);
    const double seconds = local.tm_hour * 3600 + local.tm_min * 60 + local.tm_sec;
    return {1900.0 + local.tm_year, static_cast<double>(local.tm_mon + first_month),
            static_cast<double>(local.tm_mday), seconds + static_cast<double>(now.tv_nsec) * 1e-9};
}

}  // namespace

void Readings::begin_frame(const vitrine_frame& frame, bool first_at_zero) {
    step_ = frame.delta;
    frame_index_ = frame.flags & VITRINE_FRAME_SEEK ? 0 : frame_index_ + 1;
    time_ = first_at_zero && frame_index_ == 0 ? 0 : std::fmod(frame.time, shader_time_period);

    if (frame.flags & VITRINE_FRAME_POINTER_PRESENT)
        pointer_ = {frame.pointer_x, 1 - frame.pointer_y};
    const bool down = frame.flags & VITRINE_FRAME_POINTER_DOWN;
    just_pressed_ = down && !down_;
    down_ = down;
    if (just_pressed_) pressed_ = pointer_;
    if (down_) dragged_ = pointer_;
}

std::array<double, 4> Readings::get(Reading reading, double width, double height) const {
    switch (reading) {
        case Reading::Time: return {time_};
        case Reading::TimeStep: return {step_};
        case Reading::FrameRate: return {step_ > 0 ? 1 / step_ : 60};
        case Reading::FrameIndex: return {frame_index_};
        case Reading::Size: return {width, height, 1};
        case Reading::Date: return local_date(1);
        case Reading::DateFromMonthZero: return local_date(0);
        case Reading::SampleRate: return {44100};
        case Reading::PointerInPixels: return {pointer_[0] * width, pointer_[1] * height};
        case Reading::PointerInShares: return {pointer_[0], pointer_[1]};
        case Reading::PointerDrag:
            // Shadertoy tells "held" by the sign of z, and "pressed in this frame" by that of w.
            return {dragged_[0] * width, dragged_[1] * height,
                    pressed_[0] * (down_ ? width : -width),
                    pressed_[1] * (just_pressed_ ? height : -height)};
    }
    return {};
}

}  // namespace vitrine
