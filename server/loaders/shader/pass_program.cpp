#include "loaders/shader/pass_program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "loaders/glsl.hpp"
#include "loaders/shader/own_names.hpp"

namespace vitrine {
namespace {

/// Longer arrays hold nothing that the host provides.
constexpr GLint longest_fed_array = 10;

/// None for a type that is no sampler.
GLenum sampled_target(GLenum type) {
    switch (type) {
        case GL_SAMPLER_1D: return GL_TEXTURE_1D;
        case GL_SAMPLER_2D: return GL_TEXTURE_2D;
        case GL_SAMPLER_3D: return GL_TEXTURE_3D;
        case GL_SAMPLER_CUBE: return GL_TEXTURE_CUBE_MAP;
        default: return GL_NONE;
    }
}

void set_uniform(GLint location, GLenum type, const std::array<double, 4>& numbers) {
    std::array<GLfloat, 4> floats{};
    std::array<GLint, 4> ints{};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        constexpr double largest = std::numeric_limits<GLint>::max();
        floats[i] = static_cast<GLfloat>(numbers[i]);
        ints[i] = static_cast<GLint>(std::clamp(numbers[i], -largest, largest));
    }
    switch (type) {
        case GL_FLOAT: return glUniform1fv(location, 1, floats.data());
        case GL_FLOAT_VEC2: return glUniform2fv(location, 1, floats.data());
        case GL_FLOAT_VEC3: return glUniform3fv(location, 1, floats.data());
        case GL_FLOAT_VEC4: return glUniform4fv(location, 1, floats.data());
        case GL_BOOL:
        case GL_INT: return glUniform1iv(location, 1, ints.data());
        case GL_INT_VEC2: return glUniform2iv(location, 1, ints.data());
        case GL_INT_VEC3: return glUniform3iv(location, 1, ints.data());
        case GL_INT_VEC4: return glUniform4iv(location, 1, ints.data());
        default: return;
    }
}

}  // namespace

PassProgram::PassProgram(LinkedProgram program) : program_(std::move(program)) {
    glUseProgram(program_);
    GLint count = 0;
    glGetProgramiv(program_, GL_ACTIVE_UNIFORMS, &count);
    GLuint units = 0;
    for (GLint index = 0; index < count; ++index) {
        std::array<char, 1024> letters{};
        GLint elements = 0;
        GLenum type = 0;
        glGetActiveUniform(program_, index, letters.size(), nullptr, &elements, &type,
                           letters.data());
        const std::string_view whole = letters.data();
        for (GLint element = 0; element < std::min(elements, longest_fed_array); ++element) {
            Uniform uniform{.name = std::string(whole), .type = type};
            if (whole.ends_with("[0]")) {
                uniform.name = fmt::format("{}[{}]", whole.substr(0, whole.size() - 3), element);
            }
            uniform.location = glGetUniformLocation(program_, uniform.name.c_str());
            if (whole.starts_with(escape_prefix)) uniform.name.erase(0, escape_prefix.size());
            if (sampled_target(type)) {
                uniform.unit = units++;
                glUniform1i(uniform.location, static_cast<GLint>(uniform.unit));
            }
            uniforms_.push_back(std::move(uniform));
        }
    }
}

bool PassProgram::reads(std::string_view name) const {
    return std::ranges::find(uniforms_, name, &Uniform::name) != uniforms_.end();
}

void PassProgram::use(const UniformValues& values) const {
    glUseProgram(program_);
    for (const Uniform& uniform : uniforms_) {
        const auto found = values.find(uniform.name);
        if (const GLenum target = sampled_target(uniform.type)) {
            const UniformValue value = found == values.end() ? UniformValue{} : found->second;
            glActiveTexture(GL_TEXTURE0 + uniform.unit);
            glBindTexture(target, value.texture);
            glBindSampler(uniform.unit, value.sampler);
        } else if (found != values.end()) {
            set_uniform(uniform.location, uniform.type, found->second.numbers);
        }
    }
}

PassProgram prelude_program(const File& fragment) {
    return PassProgram(
        compile_program({.files = {{fragment.name(), fragment.name(), fragment.bytes()}},
                         .fragment = fragment.name()}));
}

}  // namespace vitrine
