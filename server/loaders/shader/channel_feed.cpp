#include "loaders/shader/channel_feed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "loaders/shader/stand_ins.hpp"
#include "shader_prelude.hpp"

namespace vitrine {
namespace {

constexpr float blurred_cube_side = 64;

void set_sampling(GLuint sampler, const Channel& channel) {
    constexpr std::array filters{GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR};
    constexpr std::array wraps{GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT};
    const GLint filter = filters.at(
        static_cast<std::size_t>(channel.blurred ? Channel::Filter::Mipmap : channel.filter));
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, filter);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, filter == GL_NEAREST ? filter : GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
        glSamplerParameteri(sampler, axis, wraps.at(static_cast<std::size_t>(channel.wrap)));
    }
}

void turn_over(Texels& texels) {
    const std::ptrdiff_t row = std::ptrdiff_t{texels.width} * texels.components;
    for (std::ptrdiff_t y = 0; y < texels.height / 2; ++y) {
        const auto upper = texels.bytes.begin() + y * row;
        std::swap_ranges(upper, upper + row, texels.bytes.end() - (y + 1) * row);
    }
}

void upload_texels(GLuint texture, const Texels& texels) {
    const GLenum target = texels.depth > 1 ? GL_TEXTURE_3D : GL_TEXTURE_2D;
    const GLint stored = texels.components == 1 ? GL_R8 : GL_RGBA8;
    const GLenum given = texels.components == 1 ? GL_RED : GL_RGBA;
    glBindTexture(target, texture);
    if (target == GL_TEXTURE_3D) {
        glTexImage3D(target, 0, stored, texels.width, texels.height, texels.depth, 0, given,
                     GL_UNSIGNED_BYTE, texels.bytes.data());
    } else {
        glTexImage2D(target, 0, stored, texels.width, texels.height, 0, given, GL_UNSIGNED_BYTE,
                     texels.bytes.data());
    }
    glGenerateMipmap(target);
}

/// Stills have them. Videos and layers do not, and their filter shows it.
bool has_mipmaps(GLuint texture) {
    GLint filter = 0;
    glBindTexture(GL_TEXTURE_2D, texture);
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, &filter);
    return filter != GL_LINEAR && filter != GL_NEAREST;
}

}  // namespace

ChannelFeed::ChannelFeed(const ShaderDeclaration& shader) : shader_(shader) {
    for (const PassSpec& pass : shader.passes) {
        std::vector<Fed>& channels = passes_.emplace_back();
        for (const Channel& channel : pass.channels) {
            set_sampling(channels.emplace_back(Fed{&channel}).sampler, channel);
        }
    }
}

void ChannelFeed::offer(const std::string& name, GLuint texture, glm::ivec2 size) {
    images_[name] = {texture, {size, 1}};
}

std::string ChannelFeed::add_stand_in(const Channel& channel) {
    std::string name =
        fmt::format("stand-in {} {}", static_cast<int>(channel.stand_in), channel.top_first);
    if (stand_ins_.contains(name)) return name;
    Texels texels = stand_in_texels(channel.stand_in);
    if (!channel.top_first && texels.depth == 1) turn_over(texels);
    upload_texels(stand_ins_[name], texels);
    images_[name] = {stand_ins_[name], {texels.width, texels.height, texels.depth}};
    return name;
}

/// Nothing tells when a parameter's image has changed, so its copy is made in every frame.
std::string ChannelFeed::suited_copy(const std::string& name, const Channel& channel) {
    const Image image = images_[name];
    const bool mipmapped = channel.filter == Channel::Filter::Mipmap;
    if (!channel.top_first && (!mipmapped || has_mipmaps(image.texture))) return name;
    std::string copy = fmt::format("copy {} {} {}", name, channel.top_first, mipmapped);
    if (std::ranges::count(fresh_copies_, copy) > 0) return copy;
    if (!copying_) copying_ = prelude_program(shader_prelude::copy_channel_frag);
    Target& target = copies_[copy];
    target.resize(image.size);
    target.bind();
    copying_->use({{"u_copied", {.texture = image.texture}},
                   {"u_turned", {{channel.top_first ? 1.0 : 0.0}}}});
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glBindTexture(GL_TEXTURE_2D, target.texture());
    if (mipmapped) glGenerateMipmap(GL_TEXTURE_2D);
    offer(copy, target.texture(), target.size());
    fresh_copies_.push_back(copy);
    return copy;
}

void ChannelFeed::begin_frame(const vitrine_frame& frame) {
    const EffectInfo& info = shader_.info;
    fresh_copies_.clear();
    for (std::vector<Fed>& pass : passes_) {
        for (Fed& fed : pass) {
            const Channel& channel = *fed.channel;
            const ParamSpec* choice = info.param(channel.chosen_by);
            if (choice && std::get<std::string>(choice->initial) !=
                              frame.values[choice - info.params.data()].text) {
                fed.image = choice->id;
            } else if (channel.stand_in != StandIn::None) {
                fed.image = add_stand_in(channel);
            } else if (info.param(channel.image) && channel.glsl_type == "sampler2D") {
                fed.image = suited_copy(channel.image, channel);
            } else {
                fed.image = channel.image;
            }
        }
    }
}

void ChannelFeed::feed(std::size_t pass, UniformValues& values) {
    for (const Fed& fed : passes_[pass]) {
        const Channel& channel = *fed.channel;
        const auto [texture, size] = images_[fed.image];
        values[channel.name] = {.texture = texture, .sampler = fed.sampler};
        if (channel.blurred) {
            glSamplerParameterf(
                fed.sampler, GL_TEXTURE_MIN_LOD,
                std::log2(std::max(1.F, static_cast<float>(size.x) / blurred_cube_side)));
        }
        if (!channel.name.starts_with("iChannel")) continue;
        values[fmt::format("iChannelResolution[{}]", channel.name.back())].numbers = {
            static_cast<double>(size.x), static_cast<double>(size.y), static_cast<double>(size.z)};
    }
}

}  // namespace vitrine
