#pragma once

#include "show/signals.hpp"

namespace vitrine {

/// Logs, in an effect's name, that it needs sound and has none, and later that it has.
class SoundWarning {
public:
    /// For every frame.
    void follow(const FrameSignals& signals, const std::string& effect);

private:
    std::optional<double> missing_since_;
    bool warned_ = false;
};

}  // namespace vitrine
