#include "image/builtin.hpp"

#include <algorithm>
#include <cstring>
#include <future>
#include <random>

#include "artwork/artwork.hpp"
#include "base/json.hpp"
#include "base/problem.hpp"
#include "image/scale.hpp"
#include "image/turbo.hpp"

namespace vitrine {
namespace {

constexpr int axes_side = 64;
constexpr int noise_side = 256;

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

Environment sky_environment(int first_index, int side, int max_side) {
    std::array<std::future<Picture>, 6> unpacking;
    for (int face = 0; face < 6; ++face) {
        unpacking[face] =
            std::async(std::launch::async, unpack_artwork, first_index + face, side, max_side);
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

/// Each channel has every level equally often, in an order of its own. std::shuffle is not used,
/// since its order differs between standard libraries.
Picture noise_picture() {
    Picture noise = blank_picture(noise_side, noise_side);
    std::mt19937 random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same noise in every run
    for (int channel = 0; channel < 4; ++channel) {
        for (int i = 0; i < noise_side * noise_side; ++i) {
            std::uint8_t& level = noise.at(i, 0)[channel];
            level = static_cast<std::uint8_t>(i);
            std::swap(level, noise.at(static_cast<int>(random() % (i + 1)), 0)[channel]);
        }
    }
    return noise;
}

}  // namespace

std::vector<BuiltinImage> builtin_images() {
    return {{"sky", {artwork::sky_side, artwork::sky_side, false, true}},
            {"axes", {axes_side, axes_side, false, true}},
            {"tiles", {artwork::tiles_side, artwork::tiles_side, true, false}},
            {"@fine-sky", {artwork::fine_sky_side, artwork::fine_sky_side, false, true}},
            {"@noise", {noise_side, noise_side, true, false}},
            {"@black", {1, 1, true, false}}};
}

std::optional<ImageFacts> builtin_facts(const std::string& name) {
    for (const BuiltinImage& image : builtin_images()) {
        if (image.name == name) return image.facts;
    }
    return std::nullopt;
}

Picture builtin_picture(const std::string& name, int max_side) {
    if (name == "tiles") return unpack_artwork(artwork::tiles_index, artwork::tiles_side, max_side);
    if (name == "@noise") return noise_picture();
    if (name == "@black") return {1, 1, {0, 0, 0, 255}};
    refuse_as_flat(name);
}

Environment builtin_environment(const std::string& name, int max_side) {
    if (name == "sky") return sky_environment(0, artwork::sky_side, max_side);
    if (name == "@fine-sky")
        return sky_environment(artwork::fine_sky_index, artwork::fine_sky_side, max_side);
    if (name == "axes") return axes_environment(max_side);
    throw Problem(Cause::WrongValue,
                  quote(name) + " is a flat image; an environment is needed here");
}

void refuse_as_flat(const std::string& name) {
    throw Problem(Cause::WrongValue,
                  quote(name) + " is an environment of six faces; a flat image is needed here");
}

}  // namespace vitrine
