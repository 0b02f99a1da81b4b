#pragma once

// Owners of GL objects. Each makes its object when constructed and converts to its name.

#include <vitrine/gl.h>

#include <utility>

namespace vitrine {

/// `Make` and `Delete` are the addresses of the loader's glGen* and glDelete* pointers.
template <auto* Make, auto* Delete>
class Object {
public:
    Object() { (*Make)(1, &name_); }
    /// Takes over an object that exists.
    explicit Object(GLuint name) : name_(name) {}
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object() {
        if (name_) (*Delete)(1, &name_);
    }

    operator GLuint() const { return name_; }
    /// Gives up the object without deleting it.
    GLuint release() { return std::exchange(name_, 0); }

private:
    GLuint name_ = 0;
};

using Buffer = Object<&glGenBuffers, &glDeleteBuffers>;
using Framebuffer = Object<&glGenFramebuffers, &glDeleteFramebuffers>;
using Renderbuffer = Object<&glGenRenderbuffers, &glDeleteRenderbuffers>;
using Sampler = Object<&glGenSamplers, &glDeleteSamplers>;
using Texture = Object<&glGenTextures, &glDeleteTextures>;
using VertexArray = Object<&glGenVertexArrays, &glDeleteVertexArrays>;

class LinkedProgram {
public:
    explicit LinkedProgram(GLuint name) : name_(name) {}
    LinkedProgram(LinkedProgram&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    LinkedProgram& operator=(LinkedProgram&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~LinkedProgram() { glDeleteProgram(name_); }

    operator GLuint() const { return name_; }
    GLuint release() { return std::exchange(name_, 0); }

private:
    GLuint name_;
};

}  // namespace vitrine
