#pragma once

#include <array>
#include <string_view>

#include "image/picture.hpp"

namespace vitrine {

/// Six upright pictures as seen from inside the cube, in the order of OpenGL's layout.
using UprightFaces = std::array<Picture, 6>;
enum Face { Right, Left, Top, Bottom, Front, Back };

/// Whether a name gives its face by axis ("px"), which leaves no doubt about the layout, and not
/// by a word ("right").
bool names_an_axis(std::string_view name);

/// Whether a name gives its face in a word of its own ("sky_up"), and not as an ending ("setup").
bool names_face_plainly(std::string_view name);

/// Skybox makers disagree on which wall is "right" and on how top and bottom are turned. Where
/// another reading makes the edges meet far better, this rearranges the faces to it.
void close_seams(UprightFaces& faces);

}  // namespace vitrine
