#include "artwork/painter/mountains.hpp"

#include "artwork/painter/air.hpp"
#include "artwork/painter/parallel.hpp"

// Lengths are kilometres, from an eye at the level of the lake.

namespace vitrine::artwork {
namespace {

constexpr int columns = 5120;
constexpr int rows = 256;
/// The strip's rows are even steps of slope, up to this.
constexpr float steepest = 0.25F;

/// Ridged noise in which each octave grows on the crests of the last, leaving valleys smooth.
float ground_height(vec2 at, int octaves) {
    const float distance = glm::length(at);
    float sum = 0, weight = 1, crest = 1;
    vec2 p = at * 0.19F + vec2(7.7F, 3.1F);
    for (; octaves > 0; --octaves, weight *= 0.5F, p = next_octave(p)) {
        const float ridge = 1 - 1.7F * std::abs(noise(p));
        sum += weight * crest * ridge * ridge;
        crest = saturate(crest * (0.25F + 1.15F * ridge * ridge));
    }
    // A valley opens toward the sun.
    const float valley = smoothstep(0.86F, 1.0F, glm::dot(at, vec2(sun.x, sun.z)) / distance);
    const float massif = 1 + 0.9F * noise(at * 0.09F + 5.5F);
    // Ranges stand one behind another, each higher, with haze between them.
    const float ranges = 0.8F + 0.24F * std::sin(1.35F * distance + 9 * noise(at * 0.13F));
    const float rise = smoothstep(0.5F, 12.0F, distance) * (0.5F + 0.06F * distance);
    return sum * rise * ranges * massif * (1 - 0.56F * valley) - 0.1F;
}

float sunshine(vec3 at) {
    float open = 1;
    // Against the same coarse ground that the shadows fall from.
    at.y = ground_height({at.x, at.z}, 4) + 0.03F;
    float reach = 0.1F;
    for (int step = 0; step < 9 && open > 0; ++step, reach *= 1.6F) {
        const vec3 p = at + reach * (sun + vec3(0, 0.08F, 0));
        open = std::min(open, 0.5F + 9 * (p.y - ground_height({p.x, p.z}, 4)) / reach);
    }
    return saturate(open);
}

vec3 ground_color(vec3 at) {
    const vec2 p(at.x, at.z);
    const float distance = glm::length(p);
    const float step = 0.0009F * distance;
    const float here = at.y;
    const vec3 normal = glm::normalize(vec3(here - ground_height(p + vec2(step, 0), 9), step,
                                            here - ground_height(p + vec2(0, step), 9)));
    const float patchy = fractal(p * 2.5F, 4, 0.65F);
    vec3 ground = mix(vec3(0.045F, 0.07F, 0.025F), vec3(0.17F, 0.13F, 0.11F),
                      smoothstep(0.3F, 0.75F, at.y + 0.5F * patchy));
    ground = mix(ground, vec3(0.95F, 0.8F, 0.68F),
                 smoothstep(1.6F, 1.72F, at.y * 0.75F + 1.1F * normal.y + 0.35F * patchy));
    const float facing = saturate(glm::dot(normal, sun));
    const vec3 direct = facing > 0 ? sunlight * facing * sunshine(at) : vec3(0);
    const vec3 color = ground * (0.8F * direct + skylight(normal));

    // Blue air lies over everything, and a mist that catches the sun lies low.
    const vec3 view = glm::normalize(at);
    const float glow = std::exp(-3.2F * glm::distance(view, sun));
    const vec3 air = mix(vec3(0.13F, 0.19F, 0.42F), vec3(2.6F, 0.72F, 0.2F), glow);
    const float mist = 1 - std::exp(-distance * distance * 0.006F * std::exp(-at.y / 0.4F));
    return mix(mix(color, air, 1 - std::exp(-distance * (distance + 9) / 400)),
               0.45F * clear_sky(view) + 0.3F * air, mist);
}

}  // namespace

Mountains::Mountains() : strip_(static_cast<std::size_t>(columns) * rows, glm::vec4(0)) {
    in_parallel(columns, [this](int column) { paint_column(column); });
}

/// Walks away from the eye; ground is seen wherever it rises above all that was nearer.
void Mountains::paint_column(int column) {
    glm::vec4* pixels = &strip_[static_cast<std::size_t>(column) * rows];
    const vec2 way = heading(2 * pi * column / columns);
    float covered = 0, distance = 1.5F;
    while (distance < 22) {
        const vec2 p = way * distance;
        const float gap = covered / rows * steepest * distance - ground_height(p, 4);
        if (gap > 0.22F) {
            distance += 0.5F * gap;
            continue;
        }
        const float height = ground_height(p, 9);
        const float top = std::min(height / distance / steepest * rows, rows - 2.0F);
        if (top > covered + 0.2F) {
            const glm::vec4 color(ground_color({p.x, height, p.y}), 1);
            for (int row = static_cast<int>(covered); row < top; ++row) {
                pixels[row] += color * (std::min(top, row + 1.0F) - std::max<float>(covered, row));
            }
            covered = top;
        }
        distance *= 1.004F;
    }
}

glm::vec4 Mountains::along(vec3 direction) const {
    const float slope = direction.y / std::hypot(direction.x, direction.z);
    const float y = std::max(slope / steepest * rows - 0.5F, 0.0F);
    if (y >= rows - 1) return glm::vec4(0);
    const float x = (std::atan2(direction.z, direction.x) / (2 * pi) + 1) * columns;
    const auto in_column = [&](int column) {
        const glm::vec4* below = &strip_[column % columns * rows + static_cast<int>(y)];
        return mix(below[0], below[1], glm::fract(y));
    };
    const int left = static_cast<int>(x);
    return mix(in_column(left), in_column(left + 1), glm::fract(x));
}

}  // namespace vitrine::artwork
