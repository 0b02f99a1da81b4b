#include "media/sound_jobs.hpp"

#include <thread>

#include "base/clock.hpp"
#include "base/problem.hpp"
#include "media/sound_stream.hpp"
#include "sound_analysis/sound_analyser.hpp"

namespace vitrine {
namespace {

[[noreturn]] void send_readings(SoundStream& stream, bool paced, MessageSocket& socket) {
    constexpr double most_caught_up_seconds = 0.5;
    SoundAnalyser analyser;
    SoundAnalyser::Step step{};
    for (double due = 0;;) {
        stream.read(step);
        if (paced) {
            const double now = monotonic_now();
            due = now > due + most_caught_up_seconds ? now : due + SoundAnalyser::step_seconds;
            std::this_thread::sleep_until(time_point_at(due));
        }
        analyser.add(step);
        socket.send(reading_message(analyser.reading(), monotonic_now()));
    }
}

}  // namespace

void listen_to_sound(const SoundInput& input, MessageSocket& socket) {
    for (;; std::this_thread::sleep_for(std::chrono::seconds(1))) {
        // A pipeline whose device has gone can take long to stop, so the reason is told first.
        std::optional<SoundStream> stream;
        try {
            send_readings(stream.emplace(input), input.file, socket);
        } catch (const Problem& problem) {
            socket.send({{{"trouble", problem.what()}}});
        }
    }
}

void read_sound_at_times(const SoundInput& input, MessageSocket& socket) {
    // In steps. Looking ahead puts a frame in the middle of the analysis's window, and the gains
    // and the tempo have settled after the lead-in.
    constexpr std::int64_t look_ahead = 2, lead_in = 3000;
    SoundStream stream(input);
    SoundAnalyser analyser;
    SoundAnalyser::Step step{};
    for (std::optional<std::int64_t> reached;;) {
        const std::optional<Message> request = socket.receive(3600);
        if (!request) continue;
        const double time = request->head.at("time");
        const std::int64_t wanted = std::llround(time / SoundAnalyser::step_seconds) + look_ahead;
        if (!reached) reached = input.file ? 0 : wanted - 2 * look_ahead;
        if (const std::int64_t start = (wanted / lead_in - 1) * lead_in; start > *reached) {
            stream.skip((start - *reached) * step.size());
            reached = start;
        }
        for (; *reached < wanted; ++*reached) {
            stream.read(step);
            analyser.add(step);
        }
        socket.send(reading_message(analyser.reading(), time));
    }
}

}  // namespace vitrine
