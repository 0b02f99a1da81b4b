#pragma once

#include <vitrine/objects.hpp>

#include "image/picture.hpp"
#include "screens/pixel_rect.hpp"

namespace vitrine {

/// One of the host's own render targets. Effects get hold of these, so each use sets it up afresh.
class Surface {
public:
    /// Its contents are undefined after a change of size.
    void resize(PictureSize size);
    PictureSize size() const { return size_; }
    /// Changes with each call after which its pixels may, to a number that no surface has had.
    std::uint64_t edition() const { return edition_; }

    /// Directs drawing and reading here, with `depth` as the depth and stencil buffer if given.
    void bind(GLuint depth = 0) const;
    /// Leaves drawing where it goes.
    void bind_for_reading() const;
    GLuint framebuffer() const { return framebuffer_; }
    /// Leaves the texture bound to the active unit.
    GLuint texture() const;

    /// Binds it, and makes it transparent.
    void clear() const;
    void copy_from(const Surface& other);
    /// Takes on the picture and its size.
    void write(PictureView picture);
    void write_at(int x, int y, PictureView picture) const;
    /// These wait for GL.
    Picture read() const { return read(PixelRect::all_of(size_)); }
    Picture read(const PixelRect& rect) const;

private:
    void touch() const;

    Texture texture_;
    Framebuffer framebuffer_;
    PictureSize size_;
    mutable std::uint64_t edition_ = 0;
};

/// Stretches all of one surface over another.
void blit(const Surface& from, const Surface& to);

}  // namespace vitrine
