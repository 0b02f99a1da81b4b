#include "midi/ports.hpp"

#include <RtMidi.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <optional>

#include "midi/drivers.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_ports_of_a_driver = 32;

/// Two servers on one machine must tell their connections apart.
std::string midi_client_name() {
    return "vitrine-" + std::to_string(getpid()) + "-in";
}

class QuietClient : public RtMidiIn {
public:
    explicit QuietClient(Api api) : RtMidiIn(api, midi_client_name()) {
        setErrorCallback([](RtMidiError::Type, const std::string&, void*) {});
    }

    /// In the order of their numbers.
    std::vector<std::string> port_names() {
        std::vector<std::string> names;
        for (unsigned number = 0, count = getPortCount(); number < count; ++number) {
            names.push_back(getPortName(number));
        }
        return names;
    }
};

class OpenPort {
public:
    OpenPort(RtMidi::Api api, std::string name, const MidiPorts::Receiver& receiver)
        : name_(std::move(name)), receiver_(receiver), client_(api) {
        client_.ignoreTypes(true, false, true);  // Of system messages, it lets the clock through.
        client_.setCallback(
            [](double, std::vector<unsigned char>* message, void* port) {
                const auto& self = *static_cast<const OpenPort*>(port);
                self.receiver_(self.name_, *message);
            },
            this);
        const std::vector<std::string> names = client_.port_names();
        if (const auto found = std::ranges::find(names, name_); found != names.end())
            client_.openPort(found - names.begin(), "in");
    }

    bool is_open() const { return client_.isPortOpen(); }

private:
    const std::string name_;
    const MidiPorts::Receiver& receiver_;
    QuietClient client_;
};

/// The ports of ALSA, or of JACK.
class DriverPorts {
public:
    using Test = std::function<bool(const std::string& port)>;

    DriverPorts(RtMidi::Api api, const MidiPorts::Receiver& receiver)
        : api_(api), receiver_(receiver), lister_(api) {}

    void scan(const Test& wanted, const Test& connected, std::vector<std::string>& open_names) {
        const std::vector<std::string> names = lister_.port_names();
        std::erase_if(open_, [&](const auto& port) {
            return std::ranges::count(names, port.first) == 0 || !port.second.is_open() ||
                   !connected(port.first);
        });
        for (const std::string& name : names) {
            if (name.empty() || !wanted(name)) continue;
            if (open_.size() < max_ports_of_a_driver)
                open_.try_emplace(name, api_, name, receiver_);
            if (open_.contains(name) && open_.at(name).is_open() && connected(name))
                open_names.push_back(name);
        }
    }

private:
    RtMidi::Api api_;
    const MidiPorts::Receiver& receiver_;
    QuietClient lister_;
    std::map<std::string, OpenPort> open_;
};

class RtMidiPorts final : public MidiPorts {
public:
    explicit RtMidiPorts(Receiver receiver) : receiver_(std::move(receiver)) {
        silence_midi_drivers();
    }

    std::vector<std::string> scan() override {
        std::vector<std::string> names;
        if (!alsa_ && has_alsa_sequencer()) alsa_.emplace(RtMidi::LINUX_ALSA, receiver_);
        const auto any = [](const std::string&) { return true; };
        if (alsa_) alsa_->scan(any, any, names);

        if (!watch_ || !watch_->running()) {
            // JACK frees a dead server's clients when the next one opens, so ours go first.
            jack_.reset();
            watch_.emplace();
        }
        if (!watch_->running()) return names;
        if (!jack_) jack_.emplace(RtMidi::UNIX_JACK, receiver_);
        // JACK's devices are ALSA's over again, and a pad that is heard twice toggles nothing.
        jack_->scan([this](const auto& port) { return !alsa_ || !watch_->is_physical(port); },
                    [this](const auto& port) { return watch_->feeds(port, midi_client_name()); },
                    names);
        return names;
    }

private:
    const Receiver receiver_;
    std::optional<DriverPorts> alsa_;
    std::optional<JackWatch> watch_;
    std::optional<DriverPorts> jack_;
};

}  // namespace
}  // namespace vitrine

vitrine::MidiPorts* vitrine_midi_ports(const vitrine::MidiPorts::Receiver& receiver) {
    return new vitrine::RtMidiPorts(receiver);
}
