#include "render/surface.hpp"

#include <atomic>

#include "loaders/texture.hpp"

namespace vitrine {

void Surface::touch() const {
    static std::atomic<std::uint64_t> editions = 0;
    edition_ = ++editions;
}

void Surface::resize(PictureSize size) {
    if (size == size_) return;
    size_ = size;
    touch();
    texture();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 nullptr);
}

void Surface::bind(GLuint depth) const {
    touch();
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, depth);
    glDrawBuffer(GL_COLOR_ATTACHMENT0);
    glReadBuffer(GL_COLOR_ATTACHMENT0);
    glViewport(0, 0, size_.width, size_.height);
}

void Surface::bind_for_reading() const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    glFramebufferRenderbuffer(GL_READ_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, 0);
    glReadBuffer(GL_COLOR_ATTACHMENT0);
}

GLuint Surface::texture() const {
    glBindTexture(GL_TEXTURE_2D, texture_);
    // With one level only, it is whole under any filter that an effect asks for.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    set_default_sampling(GL_TEXTURE_2D, GL_LINEAR);
    return texture_;
}

void Surface::clear() const {
    bind();
    glClear(GL_COLOR_BUFFER_BIT);
}

void Surface::copy_from(const Surface& other) {
    resize(other.size_);
    blit(other, *this);
}

void Surface::write(PictureView picture) {
    resize({picture.width, picture.height});
    write_at(0, 0, picture);
}

void Surface::write_at(int x, int y, PictureView picture) const {
    touch();
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, picture.width, picture.height, GL_RGBA,
                    GL_UNSIGNED_BYTE, picture.pixels);
}

Picture Surface::read(const PixelRect& rect) const {
    Picture picture = blank_picture(rect.width, rect.height);
    bind_for_reading();
    glReadPixels(rect.x, rect.y, rect.width, rect.height, GL_RGBA, GL_UNSIGNED_BYTE,
                 picture.pixels.data());
    return picture;
}

void blit(const Surface& from, const Surface& to) {
    to.bind();
    from.bind_for_reading();
    glBlitFramebuffer(0, 0, from.size().width, from.size().height, 0, 0, to.size().width,
                      to.size().height, GL_COLOR_BUFFER_BIT,
                      from.size() == to.size() ? GL_NEAREST : GL_LINEAR);
}

}  // namespace vitrine
