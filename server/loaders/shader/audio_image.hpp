#pragma once

#include <glm/vec2.hpp>
#include <vitrine/objects.hpp>

#include "loaders/shader/declaration.hpp"
#include "show/signals.hpp"

namespace vitrine {

/// The image behind an ISF `audio` or `audioFFT` input: a row for each channel, the left one first.
class AudioImage {
public:
    explicit AudioImage(AudioInput input);

    /// Null is silence.
    void show(const Sound* sound);

    const std::string& name() const { return input_.name; }
    GLuint texture() const { return texture_; }
    glm::ivec2 size() const { return {input_.samples, 2}; }

private:
    AudioInput input_;
    Texture texture_;
};

}  // namespace vitrine
