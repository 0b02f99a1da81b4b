#pragma once

#include "media_client/media_process.hpp"
#include "media_client/sound_protocol.hpp"

namespace vitrine {

/// Sound on the caller's clock, for frames that are drawn at their own pace.
class TimedSound {
public:
    explicit TimedSound(SoundInput input);

    /// Waits for the reading at a time that is no earlier than the last. Throws a Problem.
    SoundReading at(double time);

private:
    SoundInput input_;
    MediaProcess process_;
};

}  // namespace vitrine
