#include "loaders/shader/shader_instance.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "loaders/shader/translate.hpp"
#include "shader_prelude.hpp"

namespace vitrine {
namespace {

LinkedProgram link_pass(const Translation& glsl, std::size_t pass) {
    try {
        return link_program(glsl.vertex(pass), glsl.fragment(pass), glsl.names());
    } catch (const Problem& problem) {
        throw Problem(problem.cause(), glsl.in_own_words(problem.what()));
    }
}

std::array<double, 4> input_numbers(const ParamSpec& param, const ShaderInput& input,
                                    const vitrine_value& value, glm::ivec2 picture) {
    if (param.type == ParamType::Choice)
        return {input.menu.at(static_cast<std::size_t>(value.number[0]))};
    if (param.type == ParamType::Rate) return {std::fmod(value.integral, param.period)};
    if (param.role != ParamRole::Pointer) return std::to_array(value.number);
    const double x = value.number[0];
    const double y = 1 - value.number[1];
    if (input.in_pixels) return {x * picture.x, y * picture.y};
    return {std::lerp(input.from[0], input.to[0], x), std::lerp(input.from[1], input.to[1], y)};
}

}  // namespace

ShaderInstance::ShaderInstance(const EffectFiles& files, const ShaderDeclaration& shader)
    : files_(files), shader_(shader), channels_(shader) {
    compile();
    if (passes_.back().buffer >= 0)
        shows_buffer_ = prelude_program(shader_prelude::show_buffer_frag);

    size_variables_ = {{"WIDTH", 1}, {"HEIGHT", 1}};
    for (const ParamSpec& param : shader.info.params) {
        size_variables_.emplace(param.id, 1);
    }
    try {
        for (const BufferSpec& spec : shader.buffers) {
            buffers_.emplace_back(spec, size_variables_);
        }
        for (const ImportedImage& image : shader.imports) {
            images_.push_back(import_image(image));
        }
    } catch (const Problem& problem) {
        throw Problem(problem.cause(), files_.path + ": " + problem.what());
    }
    for (const AudioInput& audio : shader.audio) {
        const AudioImage& image = audio_.emplace_back(audio);
        offer_image(image.name(), image.texture(), image.size());
    }
    for (const FixedImage& image : images_) {
        offer_image(image.name, image.texture, image.size, image.cube);
    }
    glSamplerParameteri(clamping_, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glSamplerParameteri(clamping_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(clamping_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void ShaderInstance::compile() {
    std::optional<Translation> glsl;
    passes_.clear();
    for (std::size_t i = 0; i < shader_.passes.size(); ++i) {
        const int buffer = shader_.passes[i].buffer;
        // Of the passes with no target, only the last can be seen.
        if (buffer < 0 && i + 1 < shader_.passes.size()) continue;
        if (!glsl || !glsl->serves(i)) glsl.emplace(files_, shader_, draws_part_, i);
        vertices_ = glsl->has_own_vertex_shader() ? 4 : 3;
        Pass pass{PassProgram(link_pass(*glsl, i)), i, buffer};
        for (const AutomaticUniform& uniform : automatic_uniforms()) {
            if (pass.program.reads(uniform.name) && !shader_.info.param(uniform.name)) {
                pass.automatic.push_back(&uniform);
            }
        }
        passes_.push_back(std::move(pass));
    }
}

void ShaderInstance::offer_image(const std::string& name, GLuint texture, glm::ivec2 size,
                                 bool cube) {
    // ISF hosts clamp and have no mipmaps; Shadertoy's and glslViewer's images repeat.
    const bool clamps = !cube && (shader_.dialect == Dialect::Isf || name == transition_start ||
                                  name == transition_end);
    channels_.offer(name, texture, size);
    values_[name] = {.texture = texture, .sampler = clamps ? clamping_ : 0U};
    const double width = size.x;
    const double height = size.y;
    values_["_" + name + "_imgSize"].numbers = {width, height};
    values_["_" + name + "_imgRect"].numbers = {0, 0, width, height};
    if (shader_.dialect == Dialect::Isf) return;
    values_[name + "Resolution"].numbers = {width, height};
    if (name.starts_with("iChannel")) {
        values_["iChannelResolution[" + name.substr(std::strlen("iChannel")) + "]"].numbers = {
            width, height, 1};
    }
}

void ShaderInstance::offer_buffer(const PassBuffer& buffer) {
    offer_image(buffer.spec().name, buffer.texture() ? buffer.texture() : empty_.texture,
                buffer.size());
}

void ShaderInstance::take_inputs(const vitrine_frame& frame) {
    const glm::ivec2 picture{frame.canvas_width, frame.canvas_height};
    for (std::size_t i = 0; i < shader_.inputs.size(); ++i) {
        const ParamSpec& param = shader_.info.params[i];
        const vitrine_value& value = frame.values[i];
        if (param.names_image()) {
            offer_image(param.id, value.texture, {value.width, value.height},
                        param.type == ParamType::Environment);
        } else if (const ShaderInput& input = shader_.inputs[i]; !input.vector.empty()) {
            values_[input.vector].numbers.at(input.component) = value.number[0];
        } else {
            const std::array<double, 4> numbers = input_numbers(param, input, value, picture);
            values_[param.id].numbers = numbers;
            size_variables_[param.id] = numbers[0];
        }
    }
    size_variables_["WIDTH"] = picture.x;
    size_variables_["HEIGHT"] = picture.y;
}

void ShaderInstance::take_sound() {
    for (AudioImage& image : audio_) {
        image.show(signals_ ? signals_->sound() : nullptr);
    }
    if (signals_ && !audio_.empty()) sound_warning_.follow(*signals_, shader_.info.id);
}

void ShaderInstance::draw(const Pass& pass, glm::ivec2 size, glm::ivec2 origin) {
    for (const AutomaticUniform* uniform : pass.automatic) {
        values_[std::string(uniform->name)].numbers =
            readings_.get(uniform->reading, size.x, size.y);
    }
    values_["vitrine_origin"].numbers = {static_cast<double>(origin.x),
                                         static_cast<double>(origin.y)};
    channels_.feed(pass.number, values_);
    pass.program.use(values_);
    glViewport(-origin.x, -origin.y, size.x, size.y);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, vertices_);
}

void ShaderInstance::show_buffer(const PassBuffer& buffer, const vitrine_frame& frame) {
    if (!shows_buffer_) return;
    const auto numbers = [](auto... parts) {
        return UniformValue{{static_cast<double>(parts)...}};
    };
    shows_buffer_->use({{"u_shown", {.texture = buffer.texture()}},
                        {"u_opaque", numbers(shader_.opaque)},
                        {"u_canvas", numbers(frame.canvas_width, frame.canvas_height)},
                        {"u_rect", numbers(frame.x, frame.y, frame.width, frame.height)}});
    glBindFramebuffer(GL_FRAMEBUFFER, frame.framebuffer);
    glViewport(0, 0, frame.width, frame.height);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void ShaderInstance::begin_frame(vitrine_frame frame) {
    const glm::ivec2 picture{frame.canvas_width, frame.canvas_height};
    // Shadertoy's buffers keep state in particular texels, which stretching would destroy.
    if (has_shadertoy_buffers()) {
        if (picture != buffers_.front().size()) frame.flags |= VITRINE_FRAME_SEEK;
        // The site never gives a step of 0, and a division by one would stay in a buffer for good.
        if (frame.delta == 0) frame.delta = 1.0 / 60;
    }
    readings_.begin_frame(frame, shader_.seeds_by_time);
    take_inputs(frame);
    take_sound();
    for (PassBuffer& buffer : buffers_) {
        if (frame.flags & VITRINE_FRAME_SEEK) buffer.forget();
    }
    try {
        begin_buffers(buffers_, picture);
        channels_.begin_frame(frame);
    } catch (const Problem& problem) {
        throw Problem(problem.cause(), files_.path + ": " + problem.what());
    }
    for (PassBuffer& buffer : buffers_) {
        if (has_shadertoy_buffers() && !buffer.texture()) buffer.start_empty();
        offer_buffer(buffer);
    }
}

/// The linker has dropped the uniforms that cannot affect the picture.
Savings ShaderInstance::savings() const {
    const auto reads_clock = [](const Pass& pass) {
        return std::ranges::any_of(pass.automatic, follows_clock, &AutomaticUniform::reading);
    };
    return {.timeless = !shader_.info.stateful && audio_.empty() &&
                        std::ranges::none_of(passes_, reads_clock)};
}

bool ShaderInstance::render(const vitrine_frame& frame) {
    if ((frame.x != 0 || frame.y != 0) && !std::exchange(draws_part_, true)) compile();
    const glm::ivec2 picture{frame.canvas_width, frame.canvas_height};
    glBindVertexArray(no_attributes_);
    begin_frame(frame);
    for (const Pass& pass : passes_) {
        if (pass.buffer < 0) {
            glBindFramebuffer(GL_FRAMEBUFFER, frame.framebuffer);
            draw(pass, picture, {frame.x, frame.y});
            return true;
        }
        PassBuffer& buffer = buffers_[pass.buffer];
        buffer.begin_pass(!shader_.info.covers && !has_shadertoy_buffers());
        draw(pass, buffer.size(), {0, 0});
        buffer.end_pass();
        offer_buffer(buffer);
    }
    show_buffer(buffers_[passes_.back().buffer], frame);
    return true;
}

}  // namespace vitrine
