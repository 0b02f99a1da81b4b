#include "signals/midi_map.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/problem.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_midi_mappings = 1000;
constexpr std::size_t max_mapped_address = 512;
constexpr int max_midi_value = 127;

DeskAddress read_mapped_address(const Json& json, const std::string& field) {
    const std::string& text = read_string(json, field);
    if (text.size() > max_mapped_address)
        refuse(field, fmt::format("at most {} bytes long", max_mapped_address), json);
    DeskAddress address;
    try {
        address = parse_desk_address(text);
    } catch (const Problem& problem) {
        throw Problem(Cause::WrongValue,
                      fmt::format("{} {}: {}", field, quote(text), problem.what()));
    }
    if (address.kind == DeskAddress::Kind::Effect ||
        (address.kind == DeskAddress::Kind::Recall && address.name.empty())) {
        refuse(field, "an address that needs no text, such as /presets/NAME/recall", json);
    }
    address.normalized = true;
    return address;
}

MidiMapping read_midi_mapping(const Json& json, const std::string& field) {
    expect_object(json, field, {"channel", "cc", "note", "address"});
    const bool is_note = json.contains("note");
    if (is_note == json.contains("cc"))
        throw Problem(Cause::WrongValue, field + R"( needs either "cc" or "note")");
    const char* key = is_note ? "note" : "cc";
    return {{read_int(required(json, field, "channel"), field + ".channel", 1, 16), is_note,
             read_int(json.at(key), field + "." + key, 0, max_midi_value)},
            read_mapped_address(required(json, field, "address"), field + ".address")};
}

}  // namespace

MidiMap read_midi_map(const Json& list) {
    if (!list.is_array() || list.size() > max_midi_mappings)
        refuse("map", fmt::format("a list of at most {} entries", max_midi_mappings), list);
    MidiMap map;
    for (const Json& entry : list) {
        map.push_back(read_midi_mapping(entry, fmt::format("map[{}]", map.size())));
    }
    return map;
}

Json midi_control_json(const MidiControl& control) {
    return {{"channel", control.channel}, {control.is_note ? "note" : "cc", control.number}};
}

Json midi_map_json(const MidiMap& map) {
    Json list = Json::array();
    for (const MidiMapping& mapping : map) {
        list.emplace_back(midi_control_json(mapping.control))["address"] = mapping.address.text;
    }
    return list;
}

std::optional<MidiMove> read_midi_move(std::span<const unsigned char> message) {
    enum Status { NoteOff = 0x8, NoteOn = 0x9, ControlChange = 0xb };
    if (message.size() != 3 || message[1] > max_midi_value || message[2] > max_midi_value)
        return {};
    const int status = message[0] >> 4;
    if (status != NoteOff && status != NoteOn && status != ControlChange) return {};
    return MidiMove{{(message[0] & 0xf) + 1, status != ControlChange, message[1]},
                    status == NoteOff ? 0 : message[2]};
}

std::optional<double> steer(const MidiMove& move, std::optional<int> before,
                            const ControlState& target) {
    const bool is_note = move.control.is_note;
    const int on_from = is_note ? 1 : 64;
    const bool on = move.value >= on_from;
    const double share = static_cast<double>(move.value) / max_midi_value;
    switch (target.kind) {
        case ControlState::Kind::Signal: return share;
        case ControlState::Kind::Switch: return on ? 1 : 0;
        case ControlState::Kind::Button: {
            // Some buttons send no release, and so repeat their value. A fader never does.
            const bool pressed = is_note || before.value_or(0) < on_from || before == move.value;
            return on && pressed ? std::optional(1.0) : std::nullopt;
        }
        case ControlState::Kind::Fader: break;
    }
    // A fader takes over when its travel comes within a step of the value. From then on the value
    // is where it last stood, until something else moves it.
    const int from = before.value_or(move.value);
    const bool passes = std::min(from, move.value) - 1 <= target.high * max_midi_value &&
                        std::max(from, move.value) + 1 >= target.low * max_midi_value;
    return is_note || passes ? std::optional(share) : std::nullopt;
}

}  // namespace vitrine
