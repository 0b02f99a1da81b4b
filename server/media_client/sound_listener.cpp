#include "media_client/sound_listener.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "base/clock.hpp"
#include "base/periodic_task.hpp"
#include "link/message.hpp"
#include "media_client/media_process.hpp"

namespace vitrine {

SoundListener::SoundListener(SoundInput input, Receiver receiver)
    : input_(std::move(input)),
      receiver_(std::move(receiver)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void SoundListener::run(const std::stop_token& stop) {
    constexpr double shortest_pause = 0.25, longest_pause = 8;
    while (sleep_until(monotonic_now() + pause_, stop)) {
        try {
            supervise(stop);
        } catch (const std::exception& error) {
            report(input_.complaint(error.what()));
            pause_ = std::clamp(2 * pause_, shortest_pause, longest_pause);
        }
    }
}

void SoundListener::supervise(const std::stop_token& stop) {
    constexpr double most_wordless_seconds = 10, well_after_seconds = 10;
    MediaProcess process;
    process.send(sound_request("listen", input_));
    const double started = monotonic_now();
    for (double deadline = started + most_opening_seconds; !stop.stop_requested();) {
        const std::optional<Message> message = process.receive(0.1);
        const double now = monotonic_now();
        if (!message) {
            if (now > deadline) throw MediaInterrupted("vitrine-media hung");
            continue;
        }
        deadline = now + most_wordless_seconds;
        if (now > started + well_after_seconds) pause_ = 0;
        if (const Json* trouble = member(message->head, "trouble")) {
            report(input_.complaint(*trouble));
        } else {
            receiver_.reading(reading_in(*message));
            report("");
        }
    }
}

void SoundListener::report(const std::string& error) {
    if (std::exchange(error_, error) == error) return;
    if (error.empty()) {
        spdlog::info("the sound is back");
    } else {
        spdlog::warn("{}", error);
    }
    receiver_.error(error);
}

}  // namespace vitrine
