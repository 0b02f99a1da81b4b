#include "image/environment.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

#include "image/arrange.hpp"
#include "image/blame.hpp"
#include "image/faces.hpp"
#include "image/panorama.hpp"
#include "image/scale.hpp"

namespace vitrine {
namespace {

constexpr std::string_view face_labels[] = {"px (right)",  "nx (left)",  "py (top)",
                                            "ny (bottom)", "pz (front)", "nz (back)"};

/// Stitching programs leave a row more or less, so this allows 1%.
bool is_panorama(PictureSize size) {
    return std::abs(size.width - 2 * size.height) * 100 <= size.width;
}

/// Allows for the rounding of a cross that was scaled to a size that does not divide evenly.
bool is_cross(PictureSize size) {
    const auto [shorter, longer] = std::minmax(size.width, size.height);
    const int misfit = std::abs(3 * longer - 4 * shorter);
    return misfit == 0 || (misfit <= 3 && shorter >= 48);
}

/// OpenGL's layout is left-handed and ours is not, so z is mirrored. With rows that run upwards,
/// that comes to a half turn of each wall.
Environment scene_environment(UprightFaces faces) {
    for (const Face wall : {Right, Left, Front, Back}) {
        faces[wall] = turn_picture(faces[wall], half_turn);
    }
    std::swap(faces[Front], faces[Back]);
    return faces;
}

UprightFaces cross_faces(const Picture& cross, int max_side) {
    const bool vertical = cross.height > cross.width;
    const int columns = vertical ? 3 : 4;
    const int rows = vertical ? 4 : 3;
    const int cell = std::min(cross.width / columns, cross.height / rows);
    // Where cells do not end on whole pixels, their rims are mixed with the blank corners.
    const int rim = cell * columns == cross.width && cell * rows == cross.height ? 0 : 2;
    const int inner = cell - 2 * rim;
    const int side = std::min(inner, max_side);
    const auto cut = [&](int column, int row_from_top) {
        const int left = column * cross.width / columns + rim;
        const int bottom = (rows - 1 - row_from_top) * cross.height / rows + rim;
        return scale_picture(crop_picture(cross, left, bottom, {inner, inner}), side, side);
    };
    return {cut(2, 1), cut(0, 1), cut(1, 0),
            cut(1, 2), cut(1, 1), vertical ? turn_picture(cut(1, 3), half_turn) : cut(3, 1)};
}

std::array<const NamedFace*, 6> faces_in_order(const std::vector<NamedFace>& faces) {
    std::array<const NamedFace*, 6> ordered{};
    for (const NamedFace& face : faces) {
        const int index = face_index(face.name);
        if (index < 0) {
            throw Problem(Cause::WrongValue,
                          fmt::format("the name {} does not say which face it is; use one of {}",
                                      quote(face.name), fmt::join(face_labels, ", ")));
        }
        if (ordered[index]) {
            throw Problem(
                Cause::WrongValue,
                fmt::format("{} and {} are both the face {}; give each face once",
                            quote(ordered[index]->name), quote(face.name), face_labels[index]));
        }
        ordered[index] = &face;
    }
    std::vector<std::string_view> missing;
    for (int index = 0; index < 6; ++index) {
        if (!ordered[index]) missing.push_back(face_labels[index]);
    }
    if (!missing.empty()) {
        throw Problem(Cause::WrongValue,
                      fmt::format("an environment needs six faces, not {}; missing: {}",
                                  faces.size(), fmt::join(missing, ", ")));
    }
    return ordered;
}

}  // namespace

bool is_environment_shape(int width, int height) {
    return is_panorama({width, height}) || is_cross({width, height});
}

bool is_false_cross(std::string_view bytes, const PictureDecoder& decoder) {
    if (!is_cross(decoder.measure(bytes))) return false;
    constexpr int cell = 16, rim = 2, noise = 8;
    const Picture small = decoder.decode(bytes, 4 * cell);
    const bool vertical = small.height > small.width;
    const int columns = vertical ? 3 : 4, rows = vertical ? 4 : 3;
    const Picture cross = scale_picture(small, columns * cell, rows * cell);
    const auto is_blank = [&](int x, int y) {
        const auto inside = [](int at) { return at % cell >= rim && at % cell < cell - rim; };
        return inside(x) && inside(y) && x / cell != 1 && rows - 1 - y / cell != 1;
    };
    const std::uint8_t* corner = cross.at(rim, rim);
    int blank = 0, painted = 0;
    for (int y = 0; y < cross.height; ++y) {
        for (int x = 0; x < cross.width; ++x) {
            if (!is_blank(x, y)) continue;
            ++blank;
            painted += !std::equal(corner, corner + 4, cross.at(x, y),
                                   [](int a, int b) { return std::abs(a - b) <= noise; });
        }
    }
    // Its maker may have signed it.
    return painted * 10 > blank;
}

Environment decode_environment(std::string_view bytes, int max_side,
                               const PictureDecoder& decoder) {
    const PictureSize size = decoder.measure(bytes);
    if (is_panorama(size)) {
        const int side = std::min((size.width + 3) / 4, max_side);
        return panorama_environment(decoder.decode(bytes, 4 * side), side);
    }
    if (!is_cross(size)) {
        throw Problem(Cause::WrongValue,
                      fmt::format("a picture of {}x{} is not an environment; use a 2:1 panorama, a "
                                  "horizontal (4:3) or vertical (3:4) cross, or six square faces",
                                  size.width, size.height));
    }
    // Scaled as a whole, the faces would bleed into the blank corners.
    return scene_environment(cross_faces(decoder.decode(bytes, max_picture_side), max_side));
}

int measure_faces(const std::vector<NamedFace>& faces, const PictureDecoder& decoder) {
    const auto ordered = faces_in_order(faces);
    int side = 0;
    for (const NamedFace* face : ordered) {
        const auto [width, height] =
            blame(face->name, [&] { return decoder.measure(face->bytes); });
        if (width != height) {
            throw Problem(Cause::WrongValue, fmt::format("faces must be square, but {} is {}x{}",
                                                         quote(face->name), width, height));
        }
        if (side != 0 && width != side) {
            throw Problem(Cause::WrongValue,
                          fmt::format("faces must be of equal size, but {0} is {1}x{1} and {2} is "
                                      "{3}x{3}",
                                      quote(ordered[0]->name), side, quote(face->name), width));
        }
        side = width;
    }
    return side;
}

Environment decode_environment(const std::vector<NamedFace>& faces, int max_side,
                               const PictureDecoder& decoder) {
    measure_faces(faces, decoder);
    UprightFaces upright;
    for (const NamedFace& face : faces) {
        upright[face_index(face.name)] =
            blame(face.name, [&] { return decoder.decode(face.bytes, max_side); });
    }
    if (std::ranges::none_of(faces, names_an_axis, &NamedFace::name)) close_seams(upright);
    return scene_environment(std::move(upright));
}

}  // namespace vitrine
