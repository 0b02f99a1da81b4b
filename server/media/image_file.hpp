#pragma once

#include <string>

#include "image/facts.hpp"
#include "image/picture.hpp"

// What ImageReader asks for, and under its contracts. `path` is a file or a folder of six faces.

namespace vitrine {

ImageFacts measure_image(const std::string& path);
ImageFacts inspect_image(const std::string& path);

Picture load_picture(const std::string& path, int max_side, PictureSize shown);
Environment load_environment(const std::string& path, int max_side);
Picture image_thumbnail(const std::string& path, PictureSize size);

}  // namespace vitrine
