#pragma once

#include <glm/common.hpp>
#include <vitrine/target.hpp>
#include <vitrine/text.hpp>

#include "shadow.hpp"

/// A text in its colour and with its shadow, its box's bottom left at `corner`.
struct Lettering {
    const vitrine::TextLayout& layout;
    glm::dvec2 corner;
    glm::vec4 color;
    Shadow shadow;

    /// The corners of the pixels that it touches.
    glm::dvec2 min() const { return glm::floor(corner + layout.ink_min()) - margin(); }
    glm::dvec2 max() const { return glm::ceil(corner + layout.ink_max()) + margin(); }

    /// Makes `target` the area of `size` at `from`.
    void paint(vitrine::Target& target, glm::dvec2 from, glm::ivec2 size) const {
        const int reach = shadow.reach();
        const glm::ivec2 padded = size + 2 * reach;
        std::vector<uint8_t> pixels =
            layout.paint(from - corner - glm::dvec2(reach), padded, color);
        shadow.add_to(pixels, padded);
        target.resize(size);
        glBindTexture(GL_TEXTURE_2D, target.texture());
        glPixelStorei(GL_UNPACK_ROW_LENGTH, padded.x);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                        &pixels[std::size_t{4} * reach * (padded.x + 1)]);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    }

private:
    double margin() const { return shadow.reach() + 1; }
};
