#pragma once

// All that the program sees of vitrine-midi.so.

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace vitrine {

/// Listens to every MIDI source of ALSA's sequencer and of a running JACK server. For one thread.
class MidiPorts {
public:
    /// Called on the drivers' threads, several at once, and must not wait.
    using Receiver =
        std::function<void(const std::string& port, std::span<const unsigned char> message)>;

    virtual ~MidiPorts() = default;

    /// Opens the ports that have come, closes those that have gone, and names the open ones.
    virtual std::vector<std::string> scan() = 0;
};

}  // namespace vitrine

/// The module's one symbol. The caller owns the result.
extern "C" __attribute__((visibility("default"))) vitrine::MidiPorts* vitrine_midi_ports(
    const vitrine::MidiPorts::Receiver& receiver);
