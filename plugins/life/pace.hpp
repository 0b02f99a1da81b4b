#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace life {

/// Counts the generations that are owed, and bounds the work of making them.
/// A `cost` is the number of texels that one generation draws.
class Pace {
public:
    /// Goes to generation `integral`: from 0 if that is near enough, else from a little before it.
    void seek(double integral, std::int64_t cost) {
        clock_ = due_ = whole(integral);
        const std::int64_t run_up = backlog_limit(cost) / 32;
        generation_ = due_ <= backlog_limit(cost) ? 0 : (due_ / run_up - 1) * run_up;
    }

    /// Makes this instant generation 0.
    void restart(double integral) {
        clock_ = whole(integral);
        generation_ = due_ = 0;
    }

    /// Owes the generations since the last call, and `extra` more. Life cannot run backwards, and
    /// a machine that falls too far behind is forgiven the rest.
    void follow(double integral, int extra, std::int64_t cost) {
        due_ += std::max<std::int64_t>(whole(integral) - clock_, 0) + extra;
        due_ = std::min(due_, generation_ + backlog_limit(cost));
        clock_ = whole(integral);
    }

    std::int64_t owed() const { return due_ - generation_; }

    /// How many of them one frame may make.
    int batch(std::int64_t cost) const {
        const std::int64_t most =
            std::max<std::int64_t>(texels_a_frame / (cost + texels_a_draw), 4);
        return static_cast<int>(std::min(owed(), most));
    }

    /// Counts one generation as made, and gives its number, wrapped to fit a shader's int.
    int next() { return static_cast<int>(++generation_ % (1 << 30)); }

    /// How far `integral` is on the way to the next generation, from 0 to 1.
    static float fraction(double integral) {
        return static_cast<float>(
            std::clamp(integral - static_cast<double>(whole(integral)), 0.0, 1.0));
    }

private:
    static constexpr std::int64_t texels_a_frame = 1'000'000;
    static constexpr std::int64_t texels_a_draw = 4'000;
    static constexpr std::int64_t texels_a_seek = 300'000'000;

    static std::int64_t backlog_limit(std::int64_t cost) {
        return std::clamp<std::int64_t>(texels_a_seek / cost, 64, 10'000);
    }

    /// Speed x time can fall a rounding error short of the whole number that was meant.
    static std::int64_t whole(double integral) {
        return static_cast<std::int64_t>(std::clamp(std::floor(integral + 1e-6), 0.0, 1e18));
    }

    std::int64_t generation_ = 0;
    std::int64_t due_ = 0;
    std::int64_t clock_ = 0;
};

}  // namespace life
