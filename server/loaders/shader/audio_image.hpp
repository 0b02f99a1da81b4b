#pragma once

#include <glm/vec2.hpp>
#include <vitrine/objects.hpp>

#include "loaders/shader/declaration.hpp"
#include "show/signals.hpp"

namespace vitrine {

/// The sound as a texture, laid out as the shader's own host has it.
class AudioImage {
public:
    explicit AudioImage(AudioInput input);

    /// Null is silence.
    void show(const Sound* sound);

    const std::string& name() const { return input_.name; }
    GLuint texture() const { return texture_; }
    glm::ivec2 size() const { return {input_.samples, 2}; }

private:
    void show_channels(const Sound& sound);
    void show_for_shadertoy(const Sound& sound);
    void show_line(const Sound& sound);
    bool is_line() const { return input_.layout >= AudioInput::Layout::Line; }

    AudioInput input_;
    std::vector<float> line_;
    Texture texture_;
};

}  // namespace vitrine
