#pragma once

// What RtMidi does not tell: whether a driver is there, without printing that it is not, and
// whether a JACK server or a connection has gone.

#include <jack/types.h>

#include <atomic>
#include <string>

namespace vitrine {

/// Keeps ALSA's and JACK's libraries from printing.
void silence_midi_drivers();

bool has_alsa_sequencer();

/// A client with no ports, of a JACK server that is running already.
class JackWatch {
public:
    JackWatch();
    JackWatch(const JackWatch&) = delete;
    JackWatch& operator=(const JackWatch&) = delete;
    ~JackWatch();

    bool running() const { return client_ && !ended_; }
    /// Whether the port stands for a device, and not for a program.
    bool is_physical(const std::string& port) const;
    /// Whether the port is connected to a client whose name begins so.
    bool feeds(const std::string& port, const std::string& client) const;

private:
    std::atomic<bool> ended_ = false;
    jack_client_t* client_;
};

}  // namespace vitrine
