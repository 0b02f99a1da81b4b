#pragma once

#include "cli/check/census.hpp"
#include "cli/check/test_rig.hpp"

namespace vitrine {

/// The checks that draw, to be run in this order. Each may also throw what the effect throws.
class Trials {
public:
    Trials(TestRig& rig, Circumstances& now) : rig_(rig), now_(now) {}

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
    TestRig::Run& shared();

    TestRig& rig_;
    Circumstances& now_;
    Census at_start_ = take_census();
    std::optional<TestRig::Run> shared_;
    Picture reference_;    ///< the last frame of a new instance's opening
    bool steady_ = false;  ///< whether the picture repeats, so that two can be compared
};

}  // namespace vitrine
