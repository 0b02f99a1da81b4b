#include "loaders/native/signal_access.hpp"

#include <algorithm>

namespace vitrine {

std::optional<vitrine_signal> SignalAccess::read(std::string_view name) {
    reading_ = signals_ ? signals_->read(name) : std::nullopt;
    if (!reading_) return {};
    return vitrine_signal{.size = sizeof(vitrine_signal),
                          .flags = reading_->number ? std::uint32_t{VITRINE_SIGNAL_HAS_NUMBER} : 0,
                          .number = reading_->number.value_or(0),
                          .text = reading_->text ? reading_->text->c_str() : nullptr,
                          .age = std::max(now() - reading_->instant, 0.0)};
}

const std::vector<vitrine_sample>& SignalAccess::history(std::string_view name, double seconds) {
    history_.clear();
    if (!signals_) return history_;
    for (const SignalSample& sample : signals_->history(name, seconds > 0 ? seconds : 0)) {
        history_.push_back({sample.instant, sample.number});
    }
    return history_;
}

std::optional<vitrine_sound> SignalAccess::sound() const {
    const Sound* heard = signals_ ? signals_->sound() : nullptr;
    if (!heard) return {};
    return vitrine_sound{.size = sizeof(vitrine_sound),
                         .wave_count = Sound::size,
                         .spectrum_count = Sound::size,
                         .age = std::max(now() - heard->instant, 0.0),
                         .sample_rate = heard->sample_rate,
                         .wave = {heard->wave[0].data(), heard->wave[1].data()},
                         .spectrum = {heard->spectrum[0].data(), heard->spectrum[1].data()}};
}

void SignalAccess::keep_drawing() const {
    if (signals_) signals_->keep_drawing();
}

}  // namespace vitrine
