#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <utility>
#include <vitrine/objects.hpp>

namespace vitrine {

/// A texture to draw into. It has no storage until `resize`.
class Target {
public:
    struct Spec {
        GLenum format = GL_RGBA8;   ///< of the integer formats, only the 32-bit unsigned ones
        GLenum filter = GL_LINEAR;  ///< GL_NEAREST for an integer format
        GLenum wrap = GL_CLAMP_TO_EDGE;
    };

    Target() : Target(Spec{}) {}
    explicit Target(const Spec& spec) : spec_(spec) {}

    /// Returns true if the size is new; the target is then bound and cleared to zero.
    bool resize(glm::ivec2 size) {
        size = {size.x < 1 ? 1 : size.x, size.y < 1 ? 1 : size.y};
        if (size == size_) return false;
        size_ = size;
        glBindTexture(GL_TEXTURE_2D, texture_);
        glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(spec_.format), size.x, size.y, 0,
                     integer() ? GL_RGBA_INTEGER : GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, static_cast<GLint>(spec_.filter));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, static_cast<GLint>(spec_.filter));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, static_cast<GLint>(spec_.wrap));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, static_cast<GLint>(spec_.wrap));
        bind();
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
        clear();
        return true;
    }

    /// Directs drawing here.
    void bind() const {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
        glViewport(0, 0, size_.x, size_.y);
    }

    /// Binds the target and fills it with zero.
    void clear() const {
        bind();
        if (integer()) {
            glClearBufferuiv(GL_COLOR, 0, std::array<GLuint, 4>{}.data());
        } else {
            glClearBufferfv(GL_COLOR, 0, std::array<float, 4>{}.data());
        }
    }

    GLuint texture() const { return texture_; }
    GLuint framebuffer() const { return framebuffer_; }
    glm::ivec2 size() const { return size_; }

private:
    bool integer() const {
        return spec_.format == GL_R32UI || spec_.format == GL_RG32UI || spec_.format == GL_RGBA32UI;
    }

    Spec spec_;
    Texture texture_;
    Framebuffer framebuffer_;
    glm::ivec2 size_{0, 0};
};

/// Two targets for an effect that feeds on its last step: read `front`, draw into `back`, `swap`.
class PingPong {
public:
    PingPong() = default;
    explicit PingPong(const Target::Spec& spec) : front_(spec), back_(spec) {}

    bool resize(glm::ivec2 size) {
        back_.resize(size);
        return front_.resize(size);
    }

    const Target& front() const { return front_; }
    const Target& back() const { return back_; }
    void swap() { std::swap(front_, back_); }

private:
    Target front_;
    Target back_;
};

}  // namespace vitrine
