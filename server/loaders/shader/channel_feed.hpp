#pragma once

#include <vitrine/abi.h>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <map>
#include <optional>
#include <vitrine/target.hpp>

#include "loaders/shader/declaration.hpp"
#include "loaders/shader/pass_program.hpp"

namespace vitrine {

/// Gives each pass the textures of its channels, with their own filtering, wrapping and way up.
class ChannelFeed {
public:
    /// The shader must outlive it.
    explicit ChannelFeed(const ShaderDeclaration& shader);

    /// Says what a name that channels may read stands for from now on.
    void offer(const std::string& name, GLuint texture, glm::ivec2 size);
    /// After the parameters' images were offered. It may draw, into targets of its own.
    void begin_frame(const vitrine_frame& frame);
    void feed(std::size_t pass, UniformValues& values);

private:
    struct Image {
        GLuint texture = 0;
        glm::ivec3 size{0};
    };
    struct Fed {
        const Channel* channel = nullptr;
        Sampler sampler;
        std::string image;  ///< what it reads in this frame
    };

    std::string add_stand_in(const Channel& channel);
    std::string suited_copy(const std::string& name, const Channel& channel);

    const ShaderDeclaration& shader_;
    std::vector<std::vector<Fed>> passes_;
    std::map<std::string, Image> images_;
    std::map<std::string, Texture> stand_ins_;
    std::map<std::string, Target> copies_;
    std::vector<std::string> fresh_copies_;
    std::optional<PassProgram> copying_;
};

}  // namespace vitrine
