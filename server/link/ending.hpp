#pragma once

#include <string>

#include "base/problem.hpp"
#include "link/pulse.hpp"

namespace vitrine {

/// How a child came to end.
struct Ending {
    std::string reason;   ///< such as "crashed with SIGSEGV (Segmentation fault) in render"
    std::string culprit;  ///< the effect, where one is known to be guilty
    std::string suspect;  ///< else the likeliest one, such as the plugin loaded last
    bool outside = false;
    bool hung = false;
};

/// What became of a child that the server had to kill.
enum class Silence { None, Hung, Stopped };

/// `status` is as waitpid gives it.
Ending judge_ending(const Pulse& pulse, int status, Silence silence);

/// The answer to a request that a child did not live to give.
class ChildEnded : public Problem {
public:
    explicit ChildEnded(Ending ending)
        : Problem(Cause::Busy, "the process that draws " + ending.reason),
          ending_(std::move(ending)) {}

    const Ending& ending() const { return ending_; }

private:
    Ending ending_;
};

}  // namespace vitrine
