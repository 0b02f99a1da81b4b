#include "image/panorama.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "image/cube.hpp"

namespace vitrine {
namespace {

/// A place in the panorama: `across` wraps at 1, and `up` runs from 0 to 1.
struct Bearing {
    float across;
    float up;
};

Bearing bearing_of(glm::vec3 direction) {
    constexpr float pi = std::numbers::pi_v<float>;
    const float level = std::sqrt(direction.x * direction.x + direction.z * direction.z);
    return {0.5F + std::atan2(direction.x, -direction.z) / (2 * pi),
            0.5F + std::atan(direction.y / level) / pi};
}

void sample_panorama(PictureView panorama, Bearing bearing, std::uint8_t* pixel) {
    // In 256ths of a pixel; one whole turn is added to keep x positive.
    const int x = static_cast<int>(((bearing.across + 1.0) * panorama.width - 0.5) * 256);
    const int y = std::max(0, static_cast<int>((bearing.up * panorama.height - 0.5) * 256));
    const int left = (x >> 8) % panorama.width;
    const int right = left + 1 == panorama.width ? 0 : left + 1;
    const std::uint8_t* lower = panorama.at(0, y >> 8);
    const std::uint8_t* upper = panorama.at(0, std::min((y >> 8) + 1, panorama.height - 1));
    const auto blend = [](int from, int to, int share) { return from * 256 + (to - from) * share; };
    for (int c = 0; c < 4; ++c) {
        const int below = blend(lower[left * 4 + c], lower[right * 4 + c], x & 255);
        const int above = blend(upper[left * 4 + c], upper[right * 4 + c], x & 255);
        pixel[c] = (blend(below, above, y & 255) + (1 << 15)) >> 16;
    }
}

}  // namespace

Environment panorama_environment(PictureView panorama, int side) {
    Environment faces;
    for (Picture& face : faces) {
        face = blank_picture(side, side);
    }
    // Bearings are the costly part. The four walls share theirs, a quarter turn apart, and the
    // floor's mirror the ceiling's.
    constexpr int walls[] = {5, 0, 4, 1};
    const auto coordinate = [side](int i) { return static_cast<float>(2 * i + 1 - side) / side; };
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            Bearing wall = bearing_of(face_direction(walls[0], coordinate(x), coordinate(y)));
            for (const int face : walls) {
                sample_panorama(panorama, wall, faces[face].at(x, y));
                wall.across += 0.25F;
            }
            const Bearing top = bearing_of(face_direction(2, coordinate(x), coordinate(y)));
            sample_panorama(panorama, top, faces[2].at(x, y));
            sample_panorama(panorama, {top.across, 1 - top.up}, faces[3].at(x, side - 1 - y));
        }
    }
    return faces;
}

}  // namespace vitrine
