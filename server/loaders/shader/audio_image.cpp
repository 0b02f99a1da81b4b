#include "loaders/shader/audio_image.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace vitrine {
namespace {

/// Where there are fewer columns than values, each has the strongest of its share, so that no peak
/// is lost. Where there are more, they lie on lines between the values.
float column_of(std::span<const float> values, std::size_t column, std::size_t columns) {
    if (columns > values.size()) {
        const float at = static_cast<float>(column * values.size()) / static_cast<float>(columns);
        const auto before = static_cast<std::size_t>(at);
        return std::lerp(values[before], values[std::min(before + 1, values.size() - 1)],
                         at - std::floor(at));
    }
    const std::size_t from = column * values.size() / columns;
    const float strongest =
        std::ranges::max(values.subspan(from, (column + 1) * values.size() / columns - from), {},
                         [](float value) { return std::abs(value); });
    // ISF has a wave of one column stand for the volume.
    return columns == 1 ? std::abs(strongest) : strongest;
}

}  // namespace

AudioImage::AudioImage(AudioInput input) : input_(std::move(input)) {
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, size().x, size().y, 0, GL_RGBA, GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

void AudioImage::show(const Sound* sound) {
    static constexpr Sound silence;
    const Sound& shown = sound ? *sound : silence;
    const auto columns = static_cast<std::size_t>(input_.samples);
    std::vector<std::array<float, 4>> pixels;
    pixels.reserve(2 * columns);
    for (const auto& channel : input_.spectrum ? shown.spectrum : shown.wave) {
        for (std::size_t column = 0; column < columns; ++column) {
            const float value = column_of(channel, column, columns);
            // ISF centres a wave on 0.5.
            const float grey = input_.spectrum ? value : (1 + value) / 2;
            pixels.push_back({grey, grey, grey, 1});
        }
    }
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size().x, size().y, GL_RGBA, GL_FLOAT, pixels.data());
}

}  // namespace vitrine
