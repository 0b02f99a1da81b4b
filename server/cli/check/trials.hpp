#pragma once

#include "cli/check/census.hpp"
#include "cli/check/stand.hpp"

namespace vitrine {

/// The checks that draw, to be run in this order. Each may also throw what the effect throws.
class Trials {
public:
    Trials(Stand& stand, Circumstances& now) : stand_(stand), now_(now) {}

    Verdict drawing();
    Verdict repeats();
    Verdict instances();
    Verdict sizes();
    Verdict limits();
    Verdict pointer();
    Verdict part();
    Verdict cost();
    Verdict leaks();

private:
    Verdict unsteady(const std::string& text) const;
    /// An instance that the checks share, since making one can take seconds.
    Stand::Run& shared();

    Stand& stand_;
    Circumstances& now_;
    Census at_start_ = take_census();
    std::optional<Stand::Run> shared_;
    Picture reference_;    ///< the last frame of a new instance's opening
    bool steady_ = false;  ///< whether the picture repeats, so that two can be compared
};

}  // namespace vitrine
