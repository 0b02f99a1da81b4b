#pragma once

#include <string>

#include "loaders/glsl.hpp"
#include "loaders/shader/declaration.hpp"
#include "loaders/shader/tokens.hpp"

namespace vitrine {

/// A shader file as GLSL 3.30, in which every line of the author's keeps its number.
class Translation {
public:
    /// With `part`, the target may lie anywhere in the picture. That takes one more uniform, which
    /// costs a small shader a tenth of its speed on a software renderer.
    Translation(const EffectFiles& files, const ShaderDeclaration& shader, bool part = false,
                std::size_t pass = 0);

    /// Whether a pass runs the same code as the one that this was made for.
    bool serves(std::size_t pass) const {
        return pass == pass_ ||
               (shader_.passes[pass].texts.empty() && shader_.passes[pass_].texts.empty());
    }

    /// Each pass is a program of its own, so that it pays for no other pass's code.
    std::string vertex(std::size_t pass) const {
        return vertex_.head + of_pass(pass) + vertex_.body;
    }
    std::string fragment(std::size_t pass) const {
        return fragment_.head + of_pass(pass) + fragment_.body;
    }
    const SourceNames& names() const { return names_; }
    /// An author's vertex shader expects a quad. Without one, a single triangle covers the target.
    bool has_own_vertex_shader() const { return own_vertex_shader_; }

    /// A driver's message, with names as the author wrote them and what else is known of the cause.
    std::string in_own_words(std::string message) const;

    struct Stage {
        std::string head;
        std::string body;
    };

private:
    std::string of_pass(std::size_t pass) const;

    std::string path_;
    const ShaderDeclaration& shader_;
    std::size_t pass_;
    Names unfed_;
    SourceNames names_;
    Stage vertex_;
    Stage fragment_;
    bool own_vertex_shader_ = false;
};

}  // namespace vitrine
