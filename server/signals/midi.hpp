#pragma once

#include "base/periodic_task.hpp"
#include "base/rate_limit.hpp"
#include "signals/desk.hpp"
#include "signals/midi_clock.hpp"
#include "signals/midi_map.hpp"

namespace vitrine {

class MidiPorts;

/// Plays MIDI's faders and pads on the desk, and its clock to the tempo. The map is kept in
/// midi.json. No port is opened until there is a map, the tempo follows MIDI, or `listen` is
/// called. Any thread may call it, and failures throw a Problem.
class Midi {
public:
    Midi(DataFolder& folder, Desk& desk, TempoKeeper& tempo, ChangeFeed& changes);
    ~Midi();

    /// Returns when the ports have been listed once, or after two seconds.
    void listen();
    Json json() const;
    void replace(const Json& body);
    /// Points the pads that recall a preset at its new name.
    void follow_rename(const std::string& preset, const std::string& new_name);

private:
    struct Message {
        std::string port;
        std::vector<unsigned char> bytes;
        double instant = 0;
    };
    struct LastMove {
        MidiMove move;
        std::string port;
        std::uint64_t count = 0;
    };

    /// Under saving_, without which the map never changes.
    void keep(MidiMap map);
    void scan();
    void receive(const std::string& port, std::span<const unsigned char> bytes);
    void play_waiting();
    void play(const MidiMove& move, const std::string& port);

    DataFolder& folder_;
    Desk& desk_;
    TempoKeeper& tempo_;
    ChangeFeed& changes_;
    std::mutex saving_;

    mutable std::mutex mutex_;  ///< guards these
    std::condition_variable scanned_;
    MidiMap map_;
    bool wanted_ = false;
    bool listening_ = false;
    std::vector<std::string> port_names_;
    std::string error_;
    LastMove last_;
    /// Where each control stands, by port.
    std::map<std::string, std::map<MidiControl, int>> positions_;

    std::mutex arriving_;  ///< guards waiting_ alone, since a real-time thread takes it
    std::vector<Message> waiting_;

    // The first three are the playing thread's, and the ports the scanning one's.
    MidiClock clock_;
    RateLimit complaints_{0.1, 3};
    PeriodicTask playing_;
    std::unique_ptr<MidiPorts> ports_;
    std::optional<PeriodicTask> scanning_;
};

}  // namespace vitrine
