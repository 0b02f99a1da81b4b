#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace vitrine {

/// Someone else's pixels, laid out as in a Picture.
struct PictureView {
    int width = 0;
    int height = 0;
    const std::uint8_t* pixels = nullptr;

    const std::uint8_t* at(int x, int y) const {
        return pixels + (static_cast<std::size_t>(y) * width + x) * 4;
    }
};

/// RGBA8, premultiplied sRGB. Rows run from bottom to top, as GL has them, with no padding.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;

    operator PictureView() const { return {width, height, pixels.data()}; }

    const std::uint8_t* at(int x, int y) const { return PictureView(*this).at(x, y); }
    std::uint8_t* at(int x, int y) {
        return pixels.data() + (static_cast<std::size_t>(y) * width + x) * 4;
    }
};

struct PictureSize {
    int width = 0;
    int height = 0;

    bool operator==(const PictureSize&) const = default;
};

/// Transparent black.
inline Picture blank_picture(int width, int height) {
    return {width, height, std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height * 4)};
}

/// The square faces +x -x +y -y +z -z. Given to glTexImage2D as they are, they make a cube map
/// that is sampled by scene direction.
using Environment = std::array<Picture, 6>;

}  // namespace vitrine
