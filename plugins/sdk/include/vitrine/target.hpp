#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <optional>
#include <utility>
#include <vitrine/frame.hpp>
#include <vitrine/objects.hpp>

namespace vitrine {

/// A texture to draw into. It has no storage until `resize`.
class Target {
public:
    struct Spec {
        GLenum format = GL_RGBA8;   ///< of the integer formats, only the 32-bit unsigned ones
        GLenum filter = GL_LINEAR;  ///< GL_NEAREST for an integer format
        GLenum wrap = GL_CLAMP_TO_EDGE;
        bool depth = false;  ///< with a depth and a stencil buffer
        int samples = 1;  ///< more give smooth edges, and need `resolve`; the driver may give fewer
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
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
        add_renderbuffers();
        clear();
        resolve();
        return true;
    }

    /// Directs drawing here.
    void bind() const {
        glBindFramebuffer(GL_FRAMEBUFFER,
                          multisampled_ ? multisampled_->framebuffer : framebuffer_);
        glViewport(0, 0, size_.x, size_.y);
    }

    /// Binds the target and fills it with zero, and its depth with the far plane.
    void clear() const {
        bind();
        if (integer()) {
            glClearBufferuiv(GL_COLOR, 0, std::array<GLuint, 4>{}.data());
        } else {
            glClearBufferfv(GL_COLOR, 0, std::array<float, 4>{}.data());
        }
        if (depth_) glClearBufferfi(GL_DEPTH_STENCIL, 0, 1, 0);
    }

    /// Averages each pixel's samples into the texture, and leaves the target bound.
    void resolve() const {
        bind();
        if (!multisampled_) return;
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
        glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
        bind();
    }

    /// Resolves, replaces the frame's pixels with the texture, and leaves the frame bound.
    void show(const Frame& frame) const {
        resolve();
        frame.bind();
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
        glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, frame.size().x, frame.size().y,
                          GL_COLOR_BUFFER_BIT, size_ == frame.size() ? GL_NEAREST : spec_.filter);
        frame.bind();
    }

    GLuint texture() const { return texture_; }
    /// The one that holds the texture.
    GLuint framebuffer() const { return framebuffer_; }
    glm::ivec2 size() const { return size_; }

private:
    struct Multisampled {
        Framebuffer framebuffer;
        Renderbuffer color;
    };

    /// Needs the texture's framebuffer bound.
    void add_renderbuffers() {
        GLint samples = 0;
        if (spec_.samples > 1)
            glGetIntegerv(integer() ? GL_MAX_INTEGER_SAMPLES : GL_MAX_SAMPLES, &samples);
        samples = samples > 1 ? std::min(samples, spec_.samples) : 0;
        const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
            glBindRenderbuffer(GL_RENDERBUFFER, buffer);
            glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size_.x, size_.y);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
        };
        if (samples > 0) {
            glBindFramebuffer(GL_FRAMEBUFFER, multisampled_.emplace(Multisampled{}).framebuffer);
            attach(multisampled_->color, spec_.format, GL_COLOR_ATTACHMENT0);
        }
        if (spec_.depth) attach(depth_.emplace(), GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    }

    bool integer() const {
        return spec_.format == GL_R32UI || spec_.format == GL_RG32UI || spec_.format == GL_RGBA32UI;
    }

    Spec spec_;
    Texture texture_;
    Framebuffer framebuffer_;
    std::optional<Renderbuffer> depth_;
    std::optional<Multisampled> multisampled_;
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
