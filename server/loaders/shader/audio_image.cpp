#include "loaders/shader/audio_image.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "loaders/shader/automatic.hpp"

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

/// The spectrum's values are square roots of amplitudes.
float amplitude_at(const Sound& sound, std::size_t bin) {
    const float root = std::max(sound.spectrum[0][bin], sound.spectrum[1][bin]);
    return root * root;
}

}  // namespace

AudioImage::AudioImage(AudioInput input) : input_(std::move(input)) {
    const GLenum target = is_line() ? GL_TEXTURE_1D : GL_TEXTURE_2D;
    glBindTexture(target, texture_);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    if (is_line()) {
        line_.resize(Sound::size);
        glTexImage1D(target, 0, GL_R32F, Sound::size, 0, GL_RED, GL_FLOAT, nullptr);
    } else {
        const GLint format = input_.layout == AudioInput::Layout::Isf ? GL_RGBA32F : GL_R32F;
        glTexImage2D(target, 0, format, size().x, size().y, 0, GL_RGBA, GL_FLOAT, nullptr);
    }
}

void AudioImage::show(const Sound* sound) {
    static constexpr Sound silence;
    const Sound& shown = sound ? *sound : silence;
    if (is_line()) return show_line(shown);
    input_.layout == AudioInput::Layout::Isf ? show_channels(shown) : show_for_shadertoy(shown);
}

/// Web Audio gives the lower half of the spectrum, over a range of 70 dB.
void AudioImage::show_for_shadertoy(const Sound& sound) {
    constexpr std::size_t columns = Sound::size / 2;
    std::array<float, 2 * columns> rows{};
    for (std::size_t column = 0; column < columns; ++column) {
        const float decibels = 20 * std::log10(std::max(amplitude_at(sound, column), 1e-6F));
        rows[column] = std::clamp(1 + decibels / 70, 0.F, 1.F);
        rows[columns + column] =
            0.5F + (sound.wave[0][columns + column] + sound.wave[1][columns + column]) / 4;
    }
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, columns, 2, GL_RED, GL_FLOAT, rows.data());
}

void AudioImage::show_line(const Sound& sound) {
    for (std::size_t bin = 0; bin < line_.size(); ++bin) {
        const float amplitude = amplitude_at(sound, bin);
        float& value = line_[bin];
        if (input_.layout == AudioInput::Layout::SummedLine) {
            // It serves as a clock, and wraps as the others do.
            value = std::fmod(value + amplitude, static_cast<float>(shader_time_period));
        } else {
            value = input_.layout == AudioInput::Layout::Line ? amplitude
                                                              : std::lerp(value, amplitude, 0.1F);
        }
    }
    glBindTexture(GL_TEXTURE_1D, texture_);
    glTexSubImage1D(GL_TEXTURE_1D, 0, 0, Sound::size, GL_RED, GL_FLOAT, line_.data());
}

void AudioImage::show_channels(const Sound& sound) {
    const auto columns = static_cast<std::size_t>(input_.samples);
    std::vector<std::array<float, 4>> pixels;
    pixels.reserve(2 * columns);
    for (const auto& channel : input_.spectrum ? sound.spectrum : sound.wave) {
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
