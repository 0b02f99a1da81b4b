#include "media_client/timed_sound.hpp"

#include "link/message.hpp"

namespace vitrine {

TimedSound::TimedSound(SoundInput input) : input_(std::move(input)) {
    process_.send(sound_request("read_sound", input_));
}

SoundReading TimedSound::at(double time) {
    process_.send({{{"type", "time"}, {"time", time}}});
    try {
        for (;;) {
            if (const std::optional<Message> reply = process_.receive(1)) return reading_in(*reply);
        }
    } catch (const Problem& problem) {
        throw Problem(problem.cause(), input_.complaint(problem.what()));
    }
}

}  // namespace vitrine
