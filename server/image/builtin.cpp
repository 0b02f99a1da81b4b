#include "image/builtin.hpp"

#include <algorithm>
#include <cstring>
#include <future>

#include "artwork/artwork.hpp"
#include "base/problem.hpp"
#include "image/scale.hpp"
#include "image/turbo.hpp"

namespace vitrine {
namespace {

Picture unpack_artwork(int index, int side, int max_side) {
    const Turbo turbo(tjInitDecompress(), tjDestroy);
    const std::string_view file = artwork::file(index);
    Picture picture = blank_picture(side, side);
    if (tjDecompress2(turbo.get(), reinterpret_cast<const unsigned char*>(file.data()), file.size(),
                      picture.pixels.data(), side, 0, side, TJPF_RGBA, 0) != 0) {
        throw Problem(Cause::Internal, tjGetErrorStr2(turbo.get()));
    }
    if (side <= max_side) return picture;
    return scale_picture(picture, max_side, max_side);
}

}  // namespace

Environment sky_environment(int max_side) {
    std::array<std::future<Picture>, 6> unpacking;
    for (int face = 0; face < 6; ++face) {
        unpacking[face] =
            std::async(std::launch::async, unpack_artwork, face, artwork::sky_side, max_side);
    }
    Environment sky;
    std::ranges::transform(unpacking, sky.begin(), &std::future<Picture>::get);
    return sky;
}

Environment axes_environment(int max_side) {
    constexpr std::uint8_t colors[6][4] = {{255, 0, 0, 255},   {0, 255, 0, 255},
                                           {0, 0, 255, 255},   {0, 255, 255, 255},
                                           {255, 255, 0, 255}, {255, 0, 255, 255}};
    const int side = std::min(axes_side, max_side);
    Environment axes;
    for (int face = 0; face < 6; ++face) {
        axes[face] = blank_picture(side, side);
        for (int i = 0; i < side * side; ++i) {
            std::memcpy(axes[face].at(i, 0), colors[face], 4);
        }
    }
    return axes;
}

Picture tiles_picture(int max_side) {
    return unpack_artwork(artwork::tiles_index, artwork::tiles_side, max_side);
}

}  // namespace vitrine
