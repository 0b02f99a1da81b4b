#pragma once

#include <string>

#include "base/json.hpp"

namespace vitrine {

struct ImageFacts {
    /// Upright and unscaled; of one face, where the image is six of them.
    int width = 0;
    int height = 0;
    /// Whether it serves as a flat image, and whether as an environment.
    bool image = false;
    bool environment = false;
    /// A video's length. 0 for a still.
    double seconds = 0;
    /// It is a drawing, which is sharp at any size.
    bool scalable = false;
    /// Why it may not look as its owner expects.
    std::string warning;

    bool video() const { return seconds > 0; }
    bool operator==(const ImageFacts&) const = default;
};

// As the processes and the data folder's cache hold them.
void to_json(Json& json, const ImageFacts& facts);
void from_json(const Json& json, ImageFacts& facts);

}  // namespace vitrine
