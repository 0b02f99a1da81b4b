#include "loaders/shader/sound_warning.hpp"

#include <spdlog/spdlog.h>

#include <utility>

namespace vitrine {

void SoundWarning::follow(const FrameSignals& signals, const std::string& effect) {
    // An input takes a moment to open, and a thumbnail, which never has one, is done sooner.
    constexpr double patience_seconds = 1.5;
    if (signals.sound()) {
        missing_since_.reset();
        if (std::exchange(warned_, false))
            spdlog::default_logger()->clone(effect)->info("it has sound now");
        return;
    }
    if (warned_) return;
    if (!missing_since_) missing_since_ = signals.now();
    if (signals.now() < *missing_since_ + patience_seconds) {
        signals.keep_drawing();
        return;
    }
    warned_ = true;
    // The panel offers a sound input for a warning that begins with these four words.
    spdlog::default_logger()->clone(effect)->warn(
        "there is no sound for this effect to follow; choose a sound input, or start with --audio");
}

}  // namespace vitrine
