#include "signals/midi.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "midi/ports.hpp"
#include "modules/load.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_waiting_midi = 4096;

MidiMap read_midi_document(const Json& body) {
    expect_object(body, "the MIDI settings", {"map", "ports", "last", "listening", "error"});
    return read_midi_map(required(body, "the MIDI settings", "map"));
}

}  // namespace

Midi::Midi(DataFolder& folder, Desk& desk, TempoKeeper& tempo, ChangeFeed& changes)
    : folder_(folder), desk_(desk), tempo_(tempo), changes_(changes), playing_([this](double now) {
          play_waiting();
          return now + 3600;
      }) {
    folder_.load("midi.json", [this](const Json& json) { map_ = read_midi_document(json); });
    wanted_ = !map_.empty();
    scanning_.emplace([this](double now) {
        scan();
        return now + 1;
    });
}

Midi::~Midi() = default;

void Midi::listen() {
    std::unique_lock lock(mutex_);
    if (!std::exchange(wanted_, true)) scanning_->wake();
    scanned_.wait_for(lock, std::chrono::seconds(2),
                      [this] { return listening_ || !error_.empty(); });
}

Json Midi::json() const {
    const std::lock_guard lock(mutex_);
    Json last;
    if (last_.count > 0) {
        last = midi_control_json(last_.move.control);
        last.update({{"value", last_.move.value}, {"port", last_.port}, {"count", last_.count}});
    }
    return {{"listening", listening_},
            {"ports", port_names_},
            {"last", last},
            {"map", midi_map_json(map_)},
            {"error", text_or_null(error_)}};
}

void Midi::replace(const Json& body) {
    MidiMap map = read_midi_document(body);
    listen();
    const std::lock_guard turn(saving_);
    keep(std::move(map));
}

void Midi::follow_rename(const std::string& preset, const std::string& new_name) {
    const std::lock_guard turn(saving_);
    MidiMap map = map_;
    bool changed = false;
    for (auto& [control, address] : map) {
        if (address.kind != DeskAddress::Kind::Recall || address.name != preset) continue;
        address.name = new_name;
        address.text = "/presets/" + new_name + "/recall";
        changed = true;
    }
    if (changed) keep(std::move(map));
}

void Midi::keep(MidiMap map) {
    folder_.save("midi.json", {{"map", midi_map_json(map)}});
    const std::lock_guard lock(mutex_);
    map_ = std::move(map);
    changes_.announce(Topic::Midi);
}

void Midi::scan() {
    const bool followed = tempo_.json().at("follow") == "midi";
    std::unique_lock lock(mutex_);
    wanted_ = wanted_ || followed;
    if (!wanted_) return;
    lock.unlock();

    std::vector<std::string> names;
    std::string error;
    try {
        if (!ports_) {
            ports_.reset(module_function<decltype(vitrine_midi_ports)>(
                "midi", "vitrine_midi_ports")(std::bind_front(&Midi::receive, this)));
        }
        names = ports_->scan();
    } catch (const std::exception& failure) {
        error = failure.what();
    }

    lock.lock();
    if (listening_ == error.empty() && names == port_names_ && error == error_) return;
    if (!error.empty()) spdlog::error("MIDI: {}", error);
    for (const std::string& name : port_names_) {
        if (std::ranges::count(names, name) > 0) continue;
        spdlog::info("the MIDI port {} has gone", quote(name));
        positions_.erase(name);
    }
    listening_ = error.empty();
    port_names_ = std::move(names);
    error_ = std::move(error);
    scanned_.notify_all();
    changes_.announce(Topic::Midi);
}

void Midi::receive(const std::string& port, std::span<const unsigned char> bytes) {
    if (bytes.empty()) return;
    const double now = monotonic_now();
    const std::lock_guard lock(arriving_);
    if (waiting_.size() < max_waiting_midi)
        waiting_.push_back({port, {bytes.begin(), bytes.end()}, now});
    playing_.wake();
}

void Midi::play_waiting() {
    std::unique_lock lock(arriving_);
    const std::vector<Message> messages = std::exchange(waiting_, {});
    lock.unlock();
    for (const auto& [port, bytes, instant] : messages) {
        if (const auto move = read_midi_move(bytes)) {
            play(*move, port);
        } else if (const auto beat = clock_.hear(port, bytes, instant)) {
            tempo_.hear(TempoSource::Midi, beat->bpm, beat->instant);
        }
    }
}

void Midi::play(const MidiMove& move, const std::string& port) {
    std::unique_lock lock(mutex_);
    const auto [position, first] = positions_[port].try_emplace(move.control, move.value);
    const std::optional<int> before =
        first ? std::nullopt : std::optional(std::exchange(position->second, move.value));
    // Letting go of one pad must not be learnt in place of the next.
    if (!move.control.is_note || move.value > 0) {
        last_ = {move, port, last_.count + 1};
        changes_.announce(Topic::Midi);
    }
    std::vector<DeskAddress> addresses;
    for (const MidiMapping& mapping : map_) {
        if (mapping.control == move.control) addresses.push_back(mapping.address);
    }
    lock.unlock();

    for (const DeskAddress& address : addresses) {
        try {
            if (const auto value = steer(move, before, desk_.state_of(address)))
                desk_.take(address, {*value});
        } catch (const Problem& problem) {
            if (complaints_.take(monotonic_now()))
                spdlog::warn("MIDI to {}: {}", quote(address.text), problem.what());
        }
    }
}

}  // namespace vitrine
