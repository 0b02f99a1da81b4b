#pragma once

#include <vitrine/objects.hpp>

#include "image/picture.hpp"

namespace vitrine {

/// The longest side that a picture may have as a texture, and a face as part of a cube map.
int max_texture_side();
int max_cube_side();

/// Sets the filtering and wrapping that effects expect on the texture bound to `target`. Blending
/// two mipmap levels would nearly double the cost of a lookup on a software renderer.
void set_default_sampling(GLenum target, GLint min_filter = GL_LINEAR_MIPMAP_NEAREST);

/// A mipmapped, repeating 2D texture.
Texture make_texture(PictureView picture);

}  // namespace vitrine
