#include "loaders/shader/stand_ins.hpp"

#include <algorithm>
#include <numeric>
#include <random>

namespace vitrine {
namespace {

Texels white_noise(int side, int depth, int components) {
    Texels noise{side, side, depth, components};
    noise.bytes.resize(static_cast<std::size_t>(side) * side * depth * components);
    std::mt19937 random(side + depth + components);
    std::ranges::generate(noise.bytes, [&] { return static_cast<std::uint8_t>(random() >> 24); });
    return noise;
}

/// Green and alpha repeat red and blue, 37 and 17 texels on. A well-known noise function counts on
/// that, to get two slices of a volume from one lookup.
Texels sliced_noise() {
    constexpr std::size_t side = 256;
    Texels noise = white_noise(side, 1, 4);
    for (std::size_t y = 0; y < side; ++y) {
        for (std::size_t x = 0; x < side; ++x) {
            const std::size_t from = 4 * (y * side + x);
            const std::size_t to = 4 * ((y + 17) % side * side + (x + 37) % side);
            noise.bytes[to + 1] = noise.bytes[from];
            noise.bytes[to + 3] = noise.bytes[from + 2];
        }
    }
    return noise;
}

constexpr std::size_t blue_tile = 128;

/// Takes each level's neighbourhood away from it, and spreads the results evenly again.
void sharpen_noise(std::vector<std::uint8_t>& levels) {
    std::vector<int> excess(levels.size());
    for (std::size_t at = 0; at < levels.size(); ++at) {
        for (std::size_t near = 0; near < 9; ++near) {
            const std::size_t x = (at + blue_tile - 1 + near % 3) % blue_tile;
            const std::size_t y = (at / blue_tile + blue_tile - 1 + near / 3) % blue_tile;
            excess[at] += (levels[at] - levels[y * blue_tile + x]) * (near % 2 == 1 ? 2 : 1);
        }
    }
    std::vector<std::size_t> order(levels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t at) { return excess[at]; });
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        levels[order[rank]] = static_cast<std::uint8_t>(rank * 256 / order.size());
    }
}

Texels blue_noise() {
    constexpr std::size_t side = 1024;
    constexpr std::size_t area = blue_tile * blue_tile;
    const Texels white = white_noise(blue_tile, 1, 4);
    Texels noise{side, side, 1, 4, std::vector<std::uint8_t>(side * side * 4)};
    for (std::size_t component = 0; component < 4; ++component) {
        const std::uint8_t* start = &white.bytes[component * area];
        std::vector<std::uint8_t> levels(start, start + area);
        sharpen_noise(levels);
        sharpen_noise(levels);
        for (std::size_t at = 0; at < side * side; ++at) {
            noise.bytes[4 * at + component] =
                levels[at / side % blue_tile * blue_tile + at % blue_tile];
        }
    }
    return noise;
}

Texels bayer_matrix() {
    Texels matrix{8, 8, 1, 1};
    for (int at = 0; at < 64; ++at) {
        const int y = at / 8;
        int rank = 0;
        for (int bit = 0; bit < 3; ++bit) {
            rank = rank << 2 | ((at ^ y) >> bit & 1) << 1 | (y >> bit & 1);
        }
        matrix.bytes.push_back(static_cast<std::uint8_t>(4 * rank));
    }
    return matrix;
}

}  // namespace

Texels stand_in_texels(StandIn kind) {
    switch (kind) {
        case StandIn::GreyNoiseSmall: return white_noise(64, 1, 1);
        case StandIn::GreyNoiseMedium: return white_noise(256, 1, 1);
        case StandIn::ColorNoiseSmall: return white_noise(64, 1, 4);
        case StandIn::ColorNoiseMedium: return sliced_noise();
        case StandIn::BlueNoise: return blue_noise();
        case StandIn::Bayer: return bayer_matrix();
        case StandIn::Font: return font_texels();
        case StandIn::GreyVolume: return white_noise(32, 32, 1);
        case StandIn::ColorVolume: return white_noise(32, 32, 4);
        case StandIn::None:
        case StandIn::Keyboard: break;
    }
    return {256, 3, 1, 1, std::vector<std::uint8_t>(256UL * 3)};
}

}  // namespace vitrine
