#include "loaders/texture.hpp"

#include <algorithm>
#include <array>

namespace vitrine {
namespace {

int gl_limit(GLenum name, int own_limit) {
    GLint limit = 0;
    glGetIntegerv(name, &limit);
    return std::min(limit, own_limit);
}

}  // namespace

// Our own limits keep one picture's memory to a few hundred megabytes.

int max_texture_side() {
    return gl_limit(GL_MAX_TEXTURE_SIZE, 8192);
}

int max_cube_side() {
    return gl_limit(GL_MAX_CUBE_MAP_TEXTURE_SIZE, 2048);
}

void set_default_sampling(GLenum target, GLint min_filter) {
    constexpr std::array<GLint, 4> unswizzled{GL_RED, GL_GREEN, GL_BLUE, GL_ALPHA};
    const GLint wrap = target == GL_TEXTURE_2D ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, min_filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, wrap);
    glTexParameteri(target, GL_TEXTURE_BASE_LEVEL, 0);
    std::array<GLint, 4> swizzle{};
    glGetTexParameteriv(target, GL_TEXTURE_SWIZZLE_RGBA, swizzle.data());
    if (swizzle != unswizzled) glTexParameteriv(target, GL_TEXTURE_SWIZZLE_RGBA, unswizzled.data());
}

Texture make_texture(PictureView picture) {
    Texture texture;
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture.width, picture.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, picture.pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    set_default_sampling(GL_TEXTURE_2D);
    return texture;
}

}  // namespace vitrine
