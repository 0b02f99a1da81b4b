#include <algorithm>
#include <vitrine/effect.hpp>
#include <vitrine/glow.hpp>

#include "params.hpp"
#include "shaders.hpp"

namespace {

/// Of each tendril.
constexpr int forks = 2;
/// How far out the glow and the light on the wall are drawn, in radii of the ball's outline.
constexpr float glow_reach = 1.08F;
constexpr float room_reach = 1.8F;

vitrine::Camera camera_for(const vitrine::Frame& frame, const PlasmaParams& params) {
    return {frame, glm::quat(1, 0, 0, 0), params.distance, params.fov};
}

/// Where a held pointer touches the glass, with w at 1; all zeros if it does not.
glm::vec4 finger(const vitrine::Frame& frame, const vitrine::Camera& camera) {
    const glm::vec3 ray = camera.ray(frame.pointer());
    const glm::vec3 nearest = camera.eye() - glm::dot(camera.eye(), ray) * ray;
    const float inside = 1 - glm::dot(nearest, nearest);
    if (!frame.pointer_down() || inside < 0) return glm::vec4(0);
    return {nearest - std::sqrt(inside) * ray, 1};
}

class PlasmaBall {
public:
    void render(const vitrine::Frame& whole, const PlasmaParams& params) {
        const vitrine::OffCenter shifted(whole, params.center);
        const vitrine::Frame frame = shifted.frame();
        // The ball's radius on the picture, where half the shorter side is 1.
        const float outline = 1 / (std::sqrt(params.distance * params.distance - 1) *
                                   std::tan(glm::radians(params.fov / 2)));
        const int divisor = std::max(std::min(frame.canvas().x, frame.canvas().y) / 180, 1);
        const vitrine::Frame small = glow_.begin(frame, divisor, glow_reach * outline);
        glow_.clear();
        draw_discharge(small, params, true);
        glow_.blur();

        frame.bind();
        glClear(GL_COLOR_BUFFER_BIT);
        glBindVertexArray(no_attributes_);
        draw_ring(use(room_, frame, params), glow_reach, room_reach);
        draw_ring(use(shell_, frame, params).set(glow_), 0, glow_reach);

        vitrine::blend_over();
        if (params.stand) {
            draw_card(use(stand_, frame, params), {-0.09, -0.9, 0.09, 0});
            draw_card(stand_, {-0.85, -1.9, 0.85, -0.9});
        }
        draw_card(use(electrode_, frame, params), {-0.2, -0.2, 0.2, 0.2});
        draw_discharge(frame, params, false);
    }

private:
    static vitrine::Program& use(vitrine::Program& program, const vitrine::Frame& frame,
                                 const PlasmaParams& params) {
        const vitrine::Camera camera = camera_for(frame, params);
        return program.use(frame, params).set(camera).set("u_finger", finger(frame, camera));
    }

    /// Shades a rectangle through the ball's centre: left, bottom, right, top.
    static void draw_card(vitrine::Program& program, const glm::vec4& edges) {
        program.set("u_edges", edges);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    static void draw_ring(vitrine::Program& program, float inner, float outer) {
        constexpr int corners = 24;  // as in ring.vert
        program.set("u_radii", glm::vec2(inner, outer));
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 2 * (corners + 1));
    }

    /// The tendrils and their contact spots: wide and coarse for the glow, or sharp.
    void draw_discharge(const vitrine::Frame& frame, const PlasmaParams& params, bool halo) {
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
        glBindVertexArray(no_attributes_);
        const auto draw_ribbons = [&](int first_strand, int count, int segments) {
            ribbons_.set("u_first_strand", first_strand).set("u_segments", segments);
            glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (segments + 1), count);
        };
        use(ribbons_, frame, params).set("u_halo", halo);
        draw_ribbons(0, params.tendrils, halo ? 15 : 55);
        draw_ribbons(params.tendrils, forks * params.tendrils, halo ? 3 : 19);
        use(contacts_, frame, params).set("u_halo", halo);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (1 + forks) * params.tendrils);
    }

    vitrine::Glow glow_;
    vitrine::Program room_{shaders::ring_vert, shaders::room_frag};
    vitrine::Program ribbons_{shaders::ribbon_vert, shaders::ribbon_frag};
    vitrine::Program contacts_{shaders::contact_vert, shaders::contact_frag};
    vitrine::Program electrode_{shaders::card_vert, shaders::electrode_frag};
    vitrine::Program stand_{shaders::card_vert, shaders::stand_frag};
    vitrine::Program shell_{shaders::ring_vert, shaders::shell_frag};
    vitrine::VertexArray no_attributes_;
};

}  // namespace

VITRINE_EFFECT(PlasmaBall, PlasmaParams, .id = "plasma-ball", .name = "Plasma ball",
               .description = "Glowing tendrils in a glass ball. Touch it, and they come to you.",
               .pointer = true, .covers = true)
