#include "render/table_signals.hpp"

#include "show/clock_signals.hpp"

namespace vitrine {

std::optional<SignalReading> TableSignals::read(std::string_view name) const {
    if (std::optional<SignalReading> reading = clock_signal(name, show_, instant_)) {
        moving_ |= name == "clock.day" || show_.output.running_speed() != 0;
        return reading;
    }
    listening_ = true;
    return table_ ? table_->read(name) : std::nullopt;
}

std::vector<SignalSample> TableSignals::history(std::string_view name, double seconds) const {
    listening_ = true;
    return table_ ? table_->history(name, instant_ - seconds) : std::vector<SignalSample>();
}

const Sound* TableSignals::sound() const {
    listening_ = true;
    if (!sound_) {
        sound_ = std::make_unique<Sound>();
        if (!table_ || !table_->read_sound(*sound_)) sound_->sample_rate = 0;
    }
    return sound_->sample_rate > 0 ? sound_.get() : nullptr;
}

}  // namespace vitrine
