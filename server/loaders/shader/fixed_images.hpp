#pragma once

#include <glm/vec2.hpp>
#include <vitrine/objects.hpp>

#include "loaders/shader/declaration.hpp"

namespace vitrine {

/// An image that stays the same for as long as a shader runs.
struct FixedImage {
    std::string name;
    Texture texture;
    glm::ivec2 size{1, 1};
    bool cube = false;
};

/// Reads the image from disk. Throws a Problem that names it.
FixedImage import_image(const ImportedImage& image);

/// One transparent pixel.
FixedImage empty_image();

}  // namespace vitrine
