#pragma once

#include <optional>
#include <vector>

namespace vitrine {

/// Chooses the scale at which slow effects are drawn, so that a frame fits its period. It comes
/// down at once and goes up with care. A pure value: it reads no clock.
class AdaptiveScale {
public:
    static constexpr double least = 0.25;

    struct Frame {
        double end = 0;               ///< an instant
        double seconds = 0;           ///< of all its work
        double scalable_seconds = 0;  ///< the part that was spent in slow effects
    };

    explicit AdaptiveScale(double period) : period_(period) {}

    /// Of each side.
    double scale() const { return scale_; }
    /// Takes a frame that was drawn at that scale.
    void note(const Frame& frame);

private:
    static constexpr double first_patience = 2;

    /// A step down, whose worth shows in the frames that follow it.
    struct Step {
        double from_scale = 1;
        double from_seconds = 0;
        double promised_saving = 0;
    };
    /// Since when there has been room for at least this scale.
    struct Room {
        double since = 0;
        double scale = 1;
    };

    double fitting_scale(const Frame& mean) const;
    void judge(const Frame& mean);
    void step_down(const Frame& mean);
    void step_up(const Frame& mean);

    double period_;
    double scale_ = 1;
    std::vector<Frame> frames_;
    std::optional<Step> step_;
    std::optional<Room> room_;
    double futile_seconds_ = 0;  ///< of frames that fewer pixels did not shorten
    std::optional<double> raised_;
    double patience_ = first_patience;
};

}  // namespace vitrine
