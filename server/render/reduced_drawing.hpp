#pragma once

#include <limits>

#include "render/moment.hpp"
#include "render/passes.hpp"

namespace vitrine {

/// What `adaptive` asks of the effects in one frame, and what it learns from them.
struct Reduction {
    double scale = 1;
    /// An effect is slow if it takes longer than this with all its pixels.
    double slow_seconds = std::numeric_limits<double>::infinity();
    double spent_seconds = 0;  ///< by the slow ones
};

/// Has one effect drawn with fewer pixels, once it has proved slow.
class ReducedDrawing {
public:
    /// Returns whether it has drawn anything.
    using Draw = std::function<bool(const Moment& moment, const Surface& target)>;

    double scale(const Reduction& reduction) const { return slow() ? reduction.scale : 1; }
    /// Calls `draw` at that scale, and stretches the result over `target`.
    void draw(Reduction& reduction, const Passes& passes, const Moment& moment,
              const Surface& target, const Draw& draw);
    /// For an effect that must have all its pixels.
    void exempt() { slow_frames_ = 0; }

private:
    /// One slow frame may be a compile.
    static constexpr int proof_frames = 3;

    bool slow() const { return slow_frames_ >= proof_frames; }
    void note(Reduction& reduction, double seconds);

    int slow_frames_ = 0;
    Surface picture_;
    Surface below_;
};

}  // namespace vitrine
