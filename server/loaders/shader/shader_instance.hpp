#pragma once

#include <optional>
#include <vector>

#include "loaders/module.hpp"
#include "loaders/shader/audio_image.hpp"
#include "loaders/shader/channel_feed.hpp"
#include "loaders/shader/fixed_images.hpp"
#include "loaders/shader/pass_buffers.hpp"
#include "loaders/shader/pass_program.hpp"
#include "loaders/shader/readings.hpp"
#include "loaders/shader/sound_warning.hpp"

namespace vitrine {

/// A shader file at work. Both arguments of the constructor must outlive it.
class ShaderInstance : public Instance {
public:
    ShaderInstance(const EffectFiles& files, const ShaderDeclaration& shader);

    void use_signals(const FrameSignals* signals) override { signals_ = signals; }
    Savings savings() const override;
    bool render(const vitrine_frame& frame) override;

private:
    struct Pass {
        PassProgram program;
        std::size_t number = 0;
        int buffer = -1;
        std::vector<const AutomaticUniform*> automatic;
    };

    void compile();
    bool has_shadertoy_buffers() const {
        return shader_.dialect == Dialect::Shadertoy && !buffers_.empty();
    }
    void begin_frame(vitrine_frame frame);
    void take_inputs(const vitrine_frame& frame);
    void take_sound();
    void offer_image(const std::string& name, GLuint texture, glm::ivec2 size, bool cube = false);
    void offer_buffer(const PassBuffer& buffer);
    void draw(const Pass& pass, glm::ivec2 size, glm::ivec2 origin);
    void show_buffer(const PassBuffer& buffer, const vitrine_frame& frame);

    const EffectFiles& files_;
    const ShaderDeclaration& shader_;
    std::vector<Pass> passes_;
    bool draws_part_ = false;
    GLsizei vertices_ = 3;
    VertexArray no_attributes_;
    /// Only for a shader whose last pass has a target.
    std::optional<PassProgram> shows_buffer_;

    SizeExpression::Variables size_variables_;
    std::vector<PassBuffer> buffers_;
    std::vector<FixedImage> images_;
    std::vector<AudioImage> audio_;
    ChannelFeed channels_;
    const FrameSignals* signals_ = nullptr;
    SoundWarning sound_warning_;
    FixedImage empty_ = empty_image();
    Sampler clamping_;
    Readings readings_;
    UniformValues values_;
};

}  // namespace vitrine
