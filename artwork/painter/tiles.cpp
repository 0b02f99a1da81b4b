// Zellige in the classic pattern of eight-petalled rosettes on a square grid, with five-pointed
// stars and octagons between them. Lengths are in half cells, so a petal's tip is at 1.

#include "artwork/painter/scenes.hpp"

namespace vitrine::artwork {
namespace {

constexpr int cells = 4;
constexpr float root_half = 0.70710678F;
/// The half width of a petal at which the five-pointed stars have equal sides.
constexpr float petal = 1 - root_half;
constexpr vec2 sixteenth_turn{0.92387953F, 0.38268343F};
constexpr float strap = 0.025F;
constexpr float joint = 0.005F;

constexpr vec3 white{0.83F, 0.79F, 0.69F};
constexpr vec3 cobalt{0.004F, 0.035F, 0.2F};
constexpr vec3 midnight{0.005F, 0.012F, 0.05F};
constexpr vec3 turquoise{0.012F, 0.28F, 0.36F};
constexpr vec3 emerald{0.004F, 0.075F, 0.075F};
constexpr vec3 saffron{0.74F, 0.35F, 0.03F};
constexpr vec3 garnet{0.36F, 0.045F, 0.015F};
constexpr vec3 mortar{0.1F, 0.075F, 0.055F};

struct Piece {
    vec3 glaze;
    /// Any point that is this piece's alone.
    vec2 place;
    /// The distance to its edge.
    float inside;
};

/// Mirrors a point into the first sixteenth of the circle.
vec2 folded(vec2 p) {
    p = glm::abs(p);
    if (p.y > p.x) p = {p.y, p.x};
    const vec2 mirror(-sixteenth_turn.y, sixteenth_turn.x);
    return p - 2 * std::max(glm::dot(p, mirror), 0.0F) * mirror;
}

/// Tells apart the eight sectors round the axes and the diagonals.
vec2 spoke(vec2 p) {
    return glm::sign(p) * glm::step(sixteenth_turn.y * glm::length(p), glm::abs(p));
}

/// How far a folded point is outside the star of two squares, each `half_side` from its middle.
float outside_star(vec2 p, float half_side) {
    return (p.x + p.y) * root_half - half_side;
}

/// A small star set in a larger piece with no strap between them.
Piece inlaid(Piece ground, vec2 p, float half_side, vec3 glaze) {
    const float out = outside_star(p, half_side);
    if (out < 0) return {glaze, ground.place + 0.1F + half_side, -out};
    return {ground.glaze, ground.place, std::min(ground.inside, out)};
}

/// As if the straps had no width.
Piece field_piece(vec2 at) {
    const vec2 middle = 2.0F * glm::round(at / 2.0F);
    const vec2 corner = 2.0F * glm::floor(at / 2.0F) + 1.0F;
    const bool even = static_cast<int>(middle.x + middle.y) % 4 == 0;

    const vec2 q = folded(at - corner);
    const float past_octagon = glm::dot(q, sixteenth_turn) - sixteenth_turn.y;
    if (past_octagon < 0) {
        const Piece ground{garnet, corner, -past_octagon - strap};
        return inlaid(inlaid(ground, q, 0.185F, white), q, 0.1F, cobalt);
    }
    const vec2 p = folded(at - middle);
    const float past_star = outside_star(p, petal);
    const float past_kite = (p.x - p.y) * root_half - petal;
    const float past_side = p.y - petal;
    const float past_tip = glm::dot(p, sixteenth_turn) - sixteenth_turn.x;
    if (past_star < 0) {
        const Piece ground{even ? saffron : cobalt, middle, -past_star - strap};
        return inlaid(inlaid(ground, p, 0.175F, white), p, 0.095F, even ? garnet : saffron);
    }
    if (past_kite < 0 && past_side < 0) {
        return {even ? midnight : saffron,
                middle + 0.3F * spoke(turned(at - middle, sixteenth_turn)),
                std::min(past_star, -past_kite) - strap};
    }
    const float past_petal = std::max(past_side, past_tip);
    if (past_petal < 0) {
        return {even ? turquoise : cobalt, middle + 0.7F * spoke(at - middle),
                std::min(past_kite, -past_petal) - strap};
    }
    const vec2 out = at - corner;
    const vec2 side =
        glm::sign(out) * (std::abs(out.x) > std::abs(out.y) ? vec2(1, 0) : vec2(0, 1));
    return {emerald, corner + 0.6F * side, std::min(past_petal, past_octagon) - strap};
}

Piece piece_at(vec2 at) {
    const Piece piece = field_piece(at);
    return piece.inside > 0 ? piece : Piece{white, vec2(0.25F), -piece.inside};
}

/// Noise that repeats with the picture; `fineness` is a power of two.
float mottle(vec2 at, int fineness) {
    return noise(at * static_cast<float>(fineness), 2 * cells * fineness);
}

/// The pieces are cut by hand: no edge is quite straight.
Piece cut_piece(vec2 at) {
    return piece_at(at + 0.005F * vec2(mottle(at, 8), mottle(at + 3.0F, 8)));
}

/// Glaze rounds off toward an edge.
float thickness(const Piece& piece) {
    return 0.011F * (1 - std::exp(-piece.inside / 0.011F));
}

}  // namespace

vec3 tiles(vec2 at) {
    at *= 2 * cells;
    const Piece piece = cut_piece(at);
    const auto whim = [place = glm::ivec2(glm::round(piece.place * 20.0F + 40.0F)) % (40 * cells)](
                          int which) { return chance(place.x + 1000 * which, place.y) - 0.5F; };
    const vec2 own = at + std::round(64 * whim(0)) / 8;
    const auto surface = [&](vec2 step) {
        return thickness(cut_piece(at + step)) + 0.02F * mottle(own + step, 4) +
               0.0032F * mottle(own + step, 16);
    };
    constexpr float step = 0.001F;
    const vec2 slope = (vec2(surface({step, 0}), surface({0, step})) - surface(vec2(0))) / step;
    const vec3 normal = glm::normalize(vec3(0.24F * vec2(whim(1), whim(2)) - slope, 1));

    // The kiln leaves each piece a shade of its own, and the glaze thin and pale at its rim.
    const float pooling = 0.7F * whim(3) + 0.75F * mottle(own, 4) + 0.4F * mottle(own, 16) +
                          0.22F * mottle(own, 64) - 0.3F * std::exp(-piece.inside / 0.012F);
    const vec3 glaze =
        glm::pow(piece.glaze, vec3(1 + 0.42F * pooling) + 0.14F * whim(4) * vec3(0, 1, -1));
    const vec3 window = glm::normalize(vec3(-0.24F, 0.32F, 1));
    const float gloss = glm::dot(normal, window);
    const float diffuse = 0.45F + 0.65F * saturate(glm::dot(normal, vec3(-0.42F, 0.56F, 0.71F)));
    const vec3 color = glaze * diffuse * 1.08F + 0.3F * smoothstep(0.975F, 0.999F, gloss) +
                       0.022F * smoothstep(0.88F, 1.0F, gloss);
    return mix(mortar * (1 + mottle(at, 64)), color,
               smoothstep(0.3F * joint, 1.5F * joint, piece.inside));
}

}  // namespace vitrine::artwork
