#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace vitrine {

/// By nearest rank; 0 where there are no samples.
inline double percentile(std::vector<double> samples, double percent) {
    if (samples.empty()) return 0;
    const double rank = std::ceil(percent / 100 * static_cast<double>(samples.size()));
    const auto nth = samples.begin() + static_cast<std::ptrdiff_t>(std::max(rank - 1, 0.0));
    std::ranges::nth_element(samples, nth);
    return *nth;
}

}  // namespace vitrine
