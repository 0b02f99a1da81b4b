#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "image/picture.hpp"

// A source is the name of a built-in image, or the absolute path of a file or of a folder of six
// faces. These functions may be called from any thread, and throw a Problem.

namespace vitrine {

struct ImageFacts {
    /// Upright and unscaled; of one face, where the source is six of them.
    int width = 0;
    int height = 0;
    /// Whether load_picture takes it, and whether load_environment does.
    bool image = false;
    bool environment = false;
};

struct BuiltinImage {
    std::string name;
    ImageFacts facts;
};

std::vector<BuiltinImage> builtin_images();

/// The files of a folder that are taken for its faces, and none of those that lie beside them.
std::vector<std::filesystem::path> face_files(const std::filesystem::path& folder);

Picture load_picture(const std::string& source, int max_side);
Environment load_environment(const std::string& source, int max_side);

/// Decodes all of a file, so it throws whatever loading would.
ImageFacts inspect_image(const std::string& source);

/// The same facts from headers alone: quick, for sources that were inspected before.
ImageFacts measure_image(const std::string& source);

/// Exactly this size: the middle of a picture, or the view ahead in six faces.
Picture image_thumbnail(const std::string& source, int width, int height);

}  // namespace vitrine
