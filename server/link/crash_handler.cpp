#include "link/crash_handler.hpp"

#include <execinfo.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

namespace vitrine {
namespace {

struct Claim {
    std::uintptr_t start = 0;
    std::size_t bytes = 0;
    std::array<char, 96> effect{};
};

// A signal handler can be handed nothing, and may not allocate.
Pulse* noted_in = nullptr;
std::array<Claim, 128> claims;
std::atomic<std::size_t> claims_made = 0;
std::array<char, std::size_t{128} << 10> handler_stack;

const Claim* claim_at(const void* address) {
    const std::size_t made = claims_made;
    for (std::size_t age = 1; age <= std::min(made, claims.size()); ++age) {
        const Claim& claim = claims[(made - age) % claims.size()];
        if (reinterpret_cast<std::uintptr_t>(address) - claim.start < claim.bytes) return &claim;
    }
    return nullptr;
}

[[noreturn]] void note_and_exit(ExitNote exit_note, int code, const void* fault) {
    noted_in->code = code;
    noted_in->main_thread = gettid() == getpid();
    noted_in->exit_note = exit_note;
    // Unwinding a ruined stack may crash again, so what is known already is noted first.
    const Claim* claim = claim_at(fault);
    if (claim) noted_in->on_stack.set(claim->effect.data());
    std::array<void*, 64> frames{};
    const int depth = backtrace(frames.data(), frames.size());
    for (int i = 0; i < depth; ++i) {
        if ((claim = claim_at(frames[i]))) {
            noted_in->on_stack.set(claim->effect.data());
            break;
        }
    }
    // A core dump would keep the picture away for seconds.
    _exit(EXIT_FAILURE);
}

void on_signal(int number, siginfo_t* info, void* /*context*/) {
    const bool sent = info->si_code <= 0;
    if (sent && info->si_pid != getpid()) end_blameless();
    note_and_exit(ExitNote::Signal, number, sent ? nullptr : info->si_addr);
}

}  // namespace

void install_crash_handler(Pulse& pulse) {
    noted_in = &pulse;
    // The first backtrace loads a library, which a signal handler must not do.
    std::array<void*, 1> frame{};
    backtrace(frame.data(), frame.size());

    const stack_t stack{handler_stack.data(), 0, handler_stack.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    for (const int number : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS}) {
        sigaction(number, &action, nullptr);
    }
    on_exit([](int status, void*) { note_and_exit(ExitNote::Exit, status, nullptr); }, nullptr);
}

void end_blameless() {
    if (noted_in) noted_in->exit_note = ExitNote::Outside;
    _exit(EXIT_FAILURE);
}

void give_up(ExitNote note, std::string_view effect, std::string_view reason) {
    if (noted_in) {
        noted_in->on_stack.set(effect);
        noted_in->reason.set(reason);
        noted_in->exit_note = note;
    }
    _exit(EXIT_FAILURE);
}

void claim_code(std::string_view effect, const void* start, std::size_t bytes) {
    Claim claim{reinterpret_cast<std::uintptr_t>(start), bytes};
    effect.copy(claim.effect.data(), claim.effect.size() - 1);
    claims[claims_made % claims.size()] = claim;
    ++claims_made;
}

}  // namespace vitrine
