#pragma once

#include <span>
#include <utility>

#include "show/rate_offsets.hpp"
#include "show/show.hpp"
#include "show/signals.hpp"

namespace vitrine {

/// Applies the bindings of one layer's effect, or of its properties, frame after frame. It holds
/// what a binding remembers: a smoothed value, which side of the middle it was on, a rate's sum.
class BindingFollower {
public:
    struct Inputs {
        const Show& show;
        const Layer& layer;
        const FrameSignals& signals;
        /// Null for an effect that is fading out, whose integrals the caller keeps running.
        RateOffsets* offsets = nullptr;
    };

    /// `owner` is the effect's id, or empty for the properties.
    explicit BindingFollower(std::string owner) : owner_(std::move(owner)) {}

    /// `values` are those that were set, in the order of `specs`.
    void follow(const Inputs& inputs, std::span<const ParamSpec> specs,
                std::vector<LiveValue>& values);

    /// What is newly wrong, each as a parameter's id and a sentence.
    std::vector<std::pair<std::string, std::string>> take_complaints() {
        return std::exchange(complaints_, {});
    }

private:
    /// One binding, being followed.
    struct Track {
        Binding binding;
        std::vector<Value> stops;
        std::optional<double> share;
        double instant = 0;
        std::uint64_t samples = 0;
        bool settled = true;  ///< the smoothed share has reached the signal
        bool got_text = false;
    };
    struct Rate {
        std::uint64_t key = 0;
        std::uint64_t seeks = 0;
        std::uint64_t settings = 0;
        double time = 0;
        double excess = 0;  ///< of the bound rate over the one that is set
        double offset = 0;
        Glide leaving;  ///< an offset from before the integral was last set
    };
    struct Followed {
        std::optional<Track> present;
        std::optional<Track> earlier;
        std::optional<Rate> rate;
    };

    Value bound_value(const Inputs& inputs, const ParamSpec& spec, Followed& followed,
                      const Value& set);
    Value advance(const Inputs& inputs, const ParamSpec& spec, Track& track, const Value& set);
    std::optional<double> signal_share(const Inputs& inputs, const ParamSpec& spec, Track& track,
                                       bool& rose);
    double offset_of(const Inputs& inputs, const ParamSpec& spec, std::optional<Rate>& rate,
                     double excess) const;

    std::string owner_;
    const ParamSpec* specs_ = nullptr;
    std::vector<Followed> followed_;
    std::vector<std::pair<std::string, std::string>> complaints_;
};

}  // namespace vitrine
