#include "image/scale.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine {
namespace {

/// Along one axis: pixel i of the result is the sum of `count` source pixels from `first[i]` on,
/// each times its weight.
struct Taps {
    int count = 0;
    std::vector<int> first;
    std::vector<float> weights;
};

Taps taps_between(int from, int to) {
    const double step = static_cast<double>(from) / to;
    // A box as wide as one source pixel is linear interpolation.
    const double box = std::max(step, 1.0);
    Taps taps{.count = std::min(from, static_cast<int>(std::ceil(box)) + 1)};
    for (int i = 0; i < to; ++i) {
        const double begin = std::clamp((i + 0.5) * step - box / 2, 0.0, from - box);
        const int first = std::min(static_cast<int>(begin), from - taps.count);
        taps.first.push_back(first);
        for (int k = first; k < first + taps.count; ++k) {
            const double covered = std::min(begin + box, k + 1.0) - std::max<double>(begin, k);
            taps.weights.push_back(static_cast<float>(std::max(covered, 0.0) / box));
        }
    }
    return taps;
}

void add_row(const std::uint8_t* __restrict row, float weight, float* __restrict sum, int size) {
    for (int i = 0; i < size; ++i) {
        sum[i] += weight * row[i];
    }
}

void scale_row(const float* row, const Taps& taps, float* __restrict scaled) {
    const float* weight = taps.weights.data();
    for (const int first : taps.first) {
        using Rgba = float __attribute__((vector_size(16), aligned(4), may_alias));
        const auto* pixel = reinterpret_cast<const Rgba*>(row) + first;
        Rgba sum = {0.5F, 0.5F, 0.5F, 0.5F};
        for (int k = 0; k < taps.count; ++k) {
            sum += *weight++ * pixel[k];
        }
        *reinterpret_cast<Rgba*>(scaled) = sum;
        scaled += 4;
    }
}

void halve_rows(const std::uint8_t* __restrict lower, const std::uint8_t* __restrict upper,
                std::uint8_t* __restrict half, int width) {
    for (int x = 0; x < width; ++x, lower += 8, upper += 8, half += 4) {
        for (int c = 0; c < 4; ++c) {
            half[c] = (lower[c] + lower[c + 4] + upper[c] + upper[c + 4] + 2) / 4;
        }
    }
}

}  // namespace

Picture scale_picture(PictureView picture, int width, int height) {
    if (width == picture.width && height == picture.height) {
        return {width, height, {picture.pixels, picture.at(0, height)}};
    }
    Picture result = blank_picture(width, height);
    if (width * 2 == picture.width && height * 2 == picture.height) {
        for (int y = 0; y < height; ++y) {
            halve_rows(picture.at(0, 2 * y), picture.at(0, 2 * y + 1), result.at(0, y), width);
        }
        return result;
    }
    const Taps across = taps_between(picture.width, width);
    const Taps up = taps_between(picture.height, height);
    std::vector<float> row(picture.width * 4);
    std::vector<float> scaled(width * 4);
    for (int y = 0; y < height; ++y) {
        std::ranges::fill(row, 0.0F);
        for (int k = 0; k < up.count; ++k) {
            const float weight = up.weights[y * up.count + k];
            if (weight == 0) continue;
            add_row(picture.at(0, up.first[y] + k), weight, row.data(), picture.width * 4);
        }
        scale_row(row.data(), across, scaled.data());
        std::ranges::transform(scaled, result.at(0, y),
                               [](float value) { return static_cast<std::uint8_t>(value); });
    }
    return result;
}

PictureSize fit_within(PictureSize size, int max_side) {
    const int longer = std::max(size.width, size.height);
    if (longer <= max_side) return size;
    const auto scaled = [&](double side) {
        return std::max(1, static_cast<int>(std::lround(side * max_side / longer)));
    };
    return {scaled(size.width), scaled(size.height)};
}

std::vector<Picture> mipmaps(Picture picture) {
    std::vector<Picture> levels;
    levels.push_back(std::move(picture));
    while (levels.back().width > 1 || levels.back().height > 1) {
        const PictureView last = levels.back();
        levels.push_back(
            scale_picture(last, std::max(1, last.width / 2), std::max(1, last.height / 2)));
    }
    return levels;
}

}  // namespace vitrine
