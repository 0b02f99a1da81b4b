#pragma once

// How to take back what guests have changed.

#include <map>
#include <optional>
#include <tuple>

#include "show/change.hpp"

namespace vitrine {

/// The owner's values that guests have covered with their own.
class GuestTraces {
public:
    bool empty() const { return covered_.empty() && painted_.empty(); }

    /// Notes what a guest's change has altered.
    void note(const Show& before, const Show& after, double now);
    /// A value that anyone else has set since is theirs, and stays.
    void forget(const Show& before, const Show& after);
    /// An effect with a memory keeps what a press paints on it, so undoing starts it afresh, unless
    /// the owner has painted on it since.
    void note_press(const Show& show, bool by_guest, const Library& library);
    void clear() { *this = {}; }

    /// Puts the owner's values back.
    void undo(Show& show, const Fade& fade, const Context& context) const;

private:
    /// Layer, effect and parameter.
    using Key = std::tuple<std::string, std::string, std::string>;
    struct Covered {
        std::optional<Value> value;  ///< nothing where it was the default
        double integral = 0;
    };

    std::map<Key, Covered> covered_;
    std::map<std::string, std::string> painted_;  ///< effects, by layer
};

}  // namespace vitrine
