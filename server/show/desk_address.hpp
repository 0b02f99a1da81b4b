#pragma once

// The addresses that all desks share.

#include <string>
#include <variant>
#include <vector>

namespace vitrine {

/// Every numeric type is a finite double, and a 32-bit 0.1 is 0.1. An impulse is `true`; a nil is
/// left out.
using DeskValue = std::variant<double, bool, std::string>;

/// Whether a message is a button's release, which fires nothing.
bool is_release(const std::vector<DeskValue>& values);

struct DeskAddress {
    enum class Kind {
        Output,    ///< /output/NAME
        Property,  ///< /layers/LAYER/NAME
        Param,     ///< /layers/LAYER/params/NAME
        Knob,      ///< /layers/LAYER/knobs/NAME
        Effect,    ///< /layers/LAYER/effect
        Recall,    ///< /presets/NAME/recall, or /presets/recall with no name
        Step,      ///< /playlist/NAME
        Tap,       ///< /tempo/tap
        Signal,    ///< /signals/NAME
    };

    Kind kind = Kind::Output;
    std::string layer;
    std::string name;
    // What may follow the address of a value.
    std::string component;
    bool normalized = false;
    bool toggle = false;
    std::string text;  ///< as it was given

    /// Whether it names one of the Show's values, which desk_control.hpp deals with.
    bool is_control() const { return kind <= Kind::Knob; }
    bool replaces_layers() const { return kind == Kind::Recall || kind == Kind::Step; }
};

/// Throws a Problem if no show could have this address.
DeskAddress parse_desk_address(const std::string& text);

}  // namespace vitrine
