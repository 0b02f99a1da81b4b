#include "media_client/timed_sound.hpp"

#include "link/message.hpp"

namespace vitrine {

TimedSound::TimedSound(SoundInput input) : input_(std::move(input)) {
    process_.send(sound_request("read_sound", input_));
}

SoundReading TimedSound::at(double time) {
    process_.send({{{"type", "time"}, {"time", time}}});
    try {
        // A time far into a long file is reached by decoding all before it.
        const std::optional<Message> reply =
            process_.await(most_opening_seconds + std::max(time, 0.0) / 10);
        if (!reply) throw MediaInterrupted("vitrine-media hung");
        return reading_in(*reply);
    } catch (const Problem& problem) {
        throw Problem(problem.cause(), input_.complaint(problem.what()));
    }
}

}  // namespace vitrine
