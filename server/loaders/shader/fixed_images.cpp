#include "loaders/shader/fixed_images.hpp"

#include <algorithm>
#include <cstring>

#include "base/problem.hpp"
#include "image/decode.hpp"
#include "image/environment.hpp"
#include "loaders/needed_file.hpp"
#include "loaders/texture.hpp"

namespace vitrine {
namespace {

Picture upside_down(const Picture& picture) {
    Picture flipped = blank_picture(picture.width, picture.height);
    for (int y = 0; y < picture.height; ++y) {
        std::memcpy(flipped.at(0, y), picture.at(0, picture.height - 1 - y), picture.width * 4UL);
    }
    return flipped;
}

/// Six files go to GL's faces as they are, top row first: the shader was written for that.
Environment read_cube_faces(const std::vector<std::string>& paths) {
    if (paths.size() == 1) {
        return decode_environment(read_needed_file(paths[0], max_picture_bytes), max_cube_side());
    }
    Environment faces;
    for (std::size_t i = 0; i < faces.size(); ++i) {
        faces[i] = upside_down(
            decode_picture(read_needed_file(paths[i], max_picture_bytes), max_cube_side()));
        if (faces[i].width != faces[0].width || faces[i].height != faces[0].width) {
            throw Problem(Cause::WrongValue, "the faces of a cube map must be squares of one size");
        }
    }
    return faces;
}

FixedImage import_cube(const ImportedImage& image) {
    const Environment faces = read_cube_faces(image.paths);
    const int side = faces[0].width;
    FixedImage cube{.name = image.name, .size = {side, side}, .cube = true};
    glBindTexture(GL_TEXTURE_CUBE_MAP, cube.texture);
    for (GLenum i = 0; i < faces.size(); ++i) {
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + i, 0, GL_RGBA8, side, side, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, faces[i].pixels.data());
    }
    glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
    set_default_sampling(GL_TEXTURE_CUBE_MAP);
    return cube;
}

}  // namespace

FixedImage import_image(const ImportedImage& image) {
    try {
        if (image.cube) return import_cube(image);
        const Picture picture =
            decode_picture(read_needed_file(image.paths[0], max_picture_bytes), max_texture_side());
        return {image.name, make_texture(picture), {picture.width, picture.height}};
    } catch (const Problem& problem) {
        throw Problem(problem.cause(),
                      "the imported image " + quote(image.name) + ": " + problem.what());
    }
}

FixedImage empty_image() {
    FixedImage image;
    constexpr std::array<float, 4> clear{};
    glBindTexture(GL_TEXTURE_2D, image.texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, 1, 1, 0, GL_RGBA, GL_FLOAT, clear.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    return image;
}

}  // namespace vitrine
