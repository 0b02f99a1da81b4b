#include "link/ending.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>

namespace vitrine {
namespace {

std::string signal_text(int number) {
    const char* name = sigabbrev_np(number);
    return name ? fmt::format("SIG{} ({})", name, sigdescr_np(number))
                : fmt::format("signal {}", number);
}

bool is_crash(int number) {
    return number == SIGSEGV || number == SIGBUS || number == SIGILL || number == SIGFPE ||
           number == SIGABRT;
}

Ending outside(std::string reason) {
    return {.reason = std::move(reason), .outside = true};
}

}  // namespace

Ending judge_ending(const Pulse& pulse, int status, Silence silence) {
    const Phase phase = pulse.phase;
    const ExitNote exit_note = pulse.exit_note;
    Ending ending;
    if (phase != Phase::None) ending.culprit = pulse.effect.get();

    if (silence == Silence::Stopped) return outside("was stopped from outside");
    if (exit_note == ExitNote::Outside)
        return outside("lost its display or was ended from outside");
    if (exit_note == ExitNote::Guilty) return {pulse.reason.get(), pulse.on_stack.get()};
    if (exit_note == ExitNote::Suspect) return {pulse.reason.get(), "", pulse.on_stack.get()};
    if (exit_note == ExitNote::Signal) {
        ending.reason = "crashed with " + signal_text(pulse.code);
    } else if (exit_note == ExitNote::Exit) {
        ending.reason = fmt::format("called exit({})", pulse.code.load());
    } else if (silence == Silence::Hung) {
        if (phase == Phase::Display) return outside("was held up by its display");
        ending.reason = "hung";
        ending.hung = true;
    } else if (WIFEXITED(status)) {
        ending.reason = fmt::format("exited with status {}", WEXITSTATUS(status));
    } else if (is_crash(WTERMSIG(status))) {
        // Only a thread with no stack left for the crash handler dies unheard, and the mark is not
        // its.
        ending.reason = "crashed with " + signal_text(WTERMSIG(status)) + " in a thread";
        ending.culprit.clear();
    } else {
        return outside("was ended by " + signal_text(WTERMSIG(status)));
    }

    const std::string on_stack = pulse.on_stack.get();
    if (!on_stack.empty() && !pulse.main_thread) {
        ending.culprit = on_stack;
        ending.reason += " in a thread of its own";
    } else if (!ending.culprit.empty()) {
        ending.reason += fmt::format(" in {}", phase_name(phase));
    } else {
        ending.culprit = on_stack;
    }
    if (ending.culprit.empty()) ending.suspect = pulse.last_loaded.get();
    return ending;
}

}  // namespace vitrine
