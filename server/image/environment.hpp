#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "image/decode.hpp"

namespace vitrine {

/// A file's name or a form's field, and what it holds.
struct NamedFace {
    std::string name;
    std::string_view bytes;
};

/// Whether a picture of this size can be a 2:1 panorama, or a 4:3 or 3:4 cross.
bool is_environment_shape(int width, int height);

/// Whether a file has a cross's proportions, but a picture where a cross is blank.
bool is_false_cross(std::string_view bytes, const PictureDecoder& decoder);

/// From a panorama or a cross, with faces of at most `max_side`. Throws a Problem.
Environment decode_environment(std::string_view bytes, int max_side,
                               const PictureDecoder& decoder = {});

/// From six faces in any order, known by their names. Throws a Problem.
Environment decode_environment(const std::vector<NamedFace>& faces, int max_side,
                               const PictureDecoder& decoder = {});

/// The side of six faces. Refuses what decode_environment can without decoding a pixel.
int measure_faces(const std::vector<NamedFace>& faces, const PictureDecoder& decoder);

/// 0 to 5 (+x -x +y -y +z -z) for a name such as "px", "Sky_PosX.JPG", "right.png" or
/// "sky_rt.tga"; -1 if it names no face.
int face_index(std::string_view name);

}  // namespace vitrine
