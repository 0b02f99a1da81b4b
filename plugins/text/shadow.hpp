#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

/// A soft black copy of the text, a little below it.
class Shadow {
public:
    Shadow(double font_size, double strength);

    /// How many pixels it spreads beyond the ink.
    int reach() const { return strength_ > 0 ? 2 * radius_ + drop_ : 0; }
    /// Lays it under premultiplied RGBA. Within `reach` of the edges it lacks what lies outside.
    void add_to(std::vector<std::uint8_t>& pixels, glm::ivec2 size) const;

private:
    int radius_;
    int drop_;
    float strength_;
};
