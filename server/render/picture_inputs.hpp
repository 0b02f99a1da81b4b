#pragma once

#include "render/sources/source.hpp"

namespace vitrine {

/// All that an effect is given for a frame, but for the time and the signals.
class PictureInputs {
public:
    PictureInputs(const EffectInfo& info, const std::vector<LiveValue>& values,
                  std::vector<std::shared_ptr<Source>> images, const Moment& moment,
                  const TargetPlace& place, double scale);

    /// Only if that is certain.
    bool same_as(const PictureInputs& other) const { return comparable_ && *this == other; }

private:
    bool operator==(const PictureInputs&) const = default;

    std::vector<Value> values_;
    std::vector<double> integrals_;
    std::vector<std::shared_ptr<Source>> images_;
    std::vector<std::uint64_t> editions_;
    std::optional<std::array<double, 2>> pointer_;
    std::uint64_t seeks_;
    TargetPlace place_;
    double scale_;
    bool comparable_;
};

}  // namespace vitrine
