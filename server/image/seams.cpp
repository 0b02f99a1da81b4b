#include <algorithm>
#include <cstdlib>

#include "image/arrange.hpp"
#include "image/faces.hpp"

namespace vitrine {
namespace {

/// How many times smaller a mismatch must be to overrule the faces' names.
constexpr long far_better = 3;

enum Edge { LowerEdge, RightEdge, UpperEdge, LeftEdge };

/// The walls met when turning to the right.
using Walls = std::array<Face, 4>;
constexpr Walls named_walls{Front, Right, Back, Left};

/// Pixel `i` of an edge, going counter-clockwise round the face.
const std::uint8_t* edge_pixel(const Picture& face, int edge, int i) {
    const int last = face.width - 1;
    switch (edge % 4) {
        case LowerEdge: return face.at(i, 0);
        case RightEdge: return face.at(last, i);
        case UpperEdge: return face.at(last - i, last);
        default: return face.at(0, last - i);
    }
}

long edge_mismatch(const Picture& one, int one_edge, const Picture& other, int other_edge) {
    long sum = 0;
    for (int i = 0; i < one.width; ++i) {
        const std::uint8_t* a = edge_pixel(one, one_edge, i);
        const std::uint8_t* b = edge_pixel(other, other_edge, one.width - 1 - i);
        sum += std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]);
    }
    return sum;
}

long wall_mismatch(const UprightFaces& faces, const Walls& walls) {
    long sum = 0;
    for (int i = 0; i < 4; ++i) {
        sum += edge_mismatch(faces[walls[i]], RightEdge, faces[walls[(i + 1) % 4]], LeftEdge);
    }
    return sum;
}

/// Turns the top or the bottom face, if that divides its mismatch by more than `margin`.
void turn_lid(UprightFaces& faces, Face lid, long margin) {
    std::array<long, 4> by_turns{};
    for (int turns = 0; turns < 4; ++turns) {
        for (int i = 0; i < 4; ++i) {
            const Picture& wall = faces[named_walls[i]];
            by_turns[turns] += lid == Top
                                   ? edge_mismatch(wall, UpperEdge, faces[lid], i + turns)
                                   : edge_mismatch(wall, LowerEdge, faces[lid], 6 - i + turns);
        }
    }
    const auto best = std::ranges::min_element(by_turns);
    if (*best * margin >= by_turns[0]) return;
    for (auto turns = best - by_turns.begin(); turns > 0; --turns) {
        faces[lid] = turn_picture(faces[lid], clockwise_turn);
    }
}

}  // namespace

void close_seams(UprightFaces& faces) {
    const bool exchange = wall_mismatch(faces, {Front, Left, Back, Right}) * far_better <
                          wall_mismatch(faces, named_walls);
    if (exchange) std::swap(faces[Left], faces[Right]);
    turn_lid(faces, Top, exchange ? 1 : far_better);
    turn_lid(faces, Bottom, exchange ? 1 : far_better);
}

}  // namespace vitrine
