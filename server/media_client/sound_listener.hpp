#pragma once

#include <functional>
#include <thread>

#include "media_client/sound_protocol.hpp"

namespace vitrine {

/// Keeps a vitrine-media of its own listening to one input, until it is destroyed. One that dies or
/// hangs is replaced.
class SoundListener {
public:
    /// Both are called on the listener's thread.
    struct Receiver {
        std::function<void(const SoundReading&)> reading;
        /// Why no readings come, whenever that changes; empty once they do again.
        std::function<void(const std::string&)> error;
    };

    SoundListener(SoundInput input, Receiver receiver);

private:
    void run(const std::stop_token& stop);
    void supervise(const std::stop_token& stop);
    void report(const std::string& error);

    const SoundInput input_;
    const Receiver receiver_;
    // These two are the thread's.
    std::string error_;
    double pause_ = 0;
    std::jthread thread_;
};

}  // namespace vitrine
