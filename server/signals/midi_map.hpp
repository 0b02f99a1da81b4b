#pragma once

// Which fader or pad steers which address, and how. Failures throw a Problem.

#include <optional>
#include <span>

#include "show/desk_control.hpp"

namespace vitrine {

/// One fader, knob, button or pad.
struct MidiControl {
    int channel = 1;
    bool is_note = false;
    int number = 0;

    auto operator<=>(const MidiControl&) const = default;
};

struct MidiMove {
    MidiControl control;
    int value = 0;  ///< 0 to 127; for a note its velocity, and 0 when it ends
};

struct MidiMapping {
    MidiControl control;
    DeskAddress address;
};

using MidiMap = std::vector<MidiMapping>;

MidiMap read_midi_map(const Json& list);
Json midi_map_json(const MidiMap& map);
Json midi_control_json(const MidiControl& control);

/// Nothing for a message that is neither a control change nor a note.
std::optional<MidiMove> read_midi_move(std::span<const unsigned char> message);

/// What to send to the address, from 0 to 1, if anything. `before` is the control's last value.
std::optional<double> steer(const MidiMove& move, std::optional<int> before,
                            const ControlState& target);

}  // namespace vitrine
