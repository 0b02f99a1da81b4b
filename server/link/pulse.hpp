#pragma once

// What a child notes in shared memory as it runs, for the server to read when it dies or is silent.

#include <array>
#include <atomic>
#include <cstdint>
#include <string>
#include <string_view>

#include "show/rate_offsets.hpp"

namespace vitrine {

enum class Phase : std::uint32_t { None, Load, Create, Render, Pick, Validate, Destroy, Display };

std::string_view phase_name(Phase phase);

/// Room for a sentence or any id, which is at most a file's name.
class ShortText {
public:
    /// Safe in a signal handler.
    void set(std::string_view id) { text_.at(id.copy(text_.data(), text_.size() - 1)) = '\0'; }
    /// Trusts nothing, since a stray write may have hit it.
    std::string get() const;

private:
    std::array<char, 256> text_{};
};

/// What a dying child had time to say.
enum class ExitNote : std::uint32_t {
    None,
    Signal,
    Exit,
    Outside,
    Guilty,   ///< it gave up, for `reason`, and knows that `on_stack` is the cause
    Suspect,  ///< the same, where that may be a bystander
};

struct Pulse {
    std::atomic<std::uint32_t> beats;
    std::atomic<std::uint32_t> gl_calls;  ///< odd inside a call in which the driver may compile
    std::atomic<bool> awaits_gl;          ///< the host is waiting for GL to finish its work
    std::atomic<std::uint64_t> frames;    ///< carried on by each renderer in turn

    RateOffsets rate_offsets;  ///< likewise
    std::atomic<Phase> phase;
    ShortText effect;  ///< whose call the main thread is in, during a phase
    ShortText last_loaded;

    std::atomic<ExitNote> exit_note;
    std::atomic<int> code;  ///< the signal, or the exit status
    std::atomic<bool> main_thread;
    ShortText on_stack;  ///< whose code the dying thread was in
    ShortText reason;
};

/// Notes for its lifetime that the main thread is inside an effect. Both ends count as a beat.
class Mark {
public:
    Mark(Pulse& pulse, Phase phase, std::string_view effect) : pulse_(pulse) {
        pulse_.effect.set(effect);
        pulse_.phase = phase;
        ++pulse_.beats;
    }
    Mark(const Mark&) = delete;
    Mark& operator=(const Mark&) = delete;
    ~Mark() {
        pulse_.phase = Phase::None;
        ++pulse_.beats;
    }

private:
    Pulse& pulse_;
};

}  // namespace vitrine
