#pragma once

#include <vitrine/signals.h>

#include "show/signals.hpp"

namespace vitrine {

/// A frame's signals in the shapes of vitrine/signals.h, and the memory that those point into.
class SignalAccess {
public:
    /// With null there are no signals.
    void use(const FrameSignals* signals) { signals_ = signals; }

    double now() const { return signals_ ? signals_->now() : 0; }
    std::optional<vitrine_signal> read(std::string_view name);
    const std::vector<vitrine_sample>& history(std::string_view name, double seconds);
    std::optional<vitrine_sound> sound() const;
    void keep_drawing() const;

private:
    const FrameSignals* signals_ = nullptr;
    std::optional<SignalReading> reading_;
    std::vector<vitrine_sample> history_;
};

}  // namespace vitrine
