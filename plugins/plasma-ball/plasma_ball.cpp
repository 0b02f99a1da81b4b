#include <algorithm>
#include <vitrine/effect.hpp>
#include <vitrine/glow.hpp>

#include "params.hpp"
#include "shaders.hpp"

namespace {

/// A tendril is a trunk and two forks.
constexpr int strands = 3;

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
    void render(const vitrine::Frame& frame, const PlasmaParams& params) {
        const int divisor = std::max(std::min(frame.canvas().x, frame.canvas().y) / 180, 1);
        const vitrine::Frame small = glow_.begin(frame, divisor);
        use(gas_, small, params);
        gas_.draw();
        glBindVertexArray(no_attributes_);
        draw_discharge(small, params, true);
        glow_.blur();
        glow_.show(frame);

        glBindVertexArray(no_attributes_);
        vitrine::blend_over();
        if (params.stand) {
            draw_card(stand_, frame, params, {-0.09, -1, 0.09, 0});
            draw_card(stand_, frame, params, {-0.8, -1.9, 0.8, -1});
        }
        draw_card(electrode_, frame, params, {-0.2, -0.2, 0.2, 0.2});
        draw_discharge(frame, params, false);
        // Seen from nearby, a ball of radius 1 hides more than a disc of radius 1 does.
        const float outline = params.distance / std::sqrt(params.distance * params.distance - 1);
        draw_card(shell_, frame, params, 1.02F * outline * glm::vec4(-1, -1, 1, 1));
    }

private:
    static vitrine::Program& use(vitrine::Program& program, const vitrine::Frame& frame,
                                 const PlasmaParams& params) {
        const vitrine::Camera camera = camera_for(frame, params);
        return program.use(frame, params).set(camera).set("u_finger", finger(frame, camera));
    }

    /// Shades a rectangle through the ball's centre: left, bottom, right, top.
    static void draw_card(vitrine::Program& program, const vitrine::Frame& frame,
                          const PlasmaParams& params, const glm::vec4& edges) {
        use(program, frame, params).set("u_edges", edges);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    /// The tendrils and their contact spots: wide and coarse for the glow, or sharp.
    void draw_discharge(const vitrine::Frame& frame, const PlasmaParams& params, bool halo) {
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
        const int segments = halo ? 14 : 56;
        use(ribbons_, frame, params).set("u_halo", halo).set("u_segments", segments);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (segments + 1), params.tendrils * strands);
        use(contacts_, frame, params).set("u_halo", halo);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, params.tendrils * strands);
    }

    vitrine::Glow glow_;
    vitrine::FullscreenPass gas_{shaders::gas_frag};
    vitrine::Program ribbons_{shaders::ribbon_vert, shaders::ribbon_frag};
    vitrine::Program contacts_{shaders::contact_vert, shaders::contact_frag};
    vitrine::Program electrode_{shaders::card_vert, shaders::electrode_frag};
    vitrine::Program stand_{shaders::card_vert, shaders::stand_frag};
    vitrine::Program shell_{shaders::card_vert, shaders::shell_frag};
    vitrine::VertexArray no_attributes_;
};

}  // namespace

VITRINE_EFFECT(PlasmaBall, PlasmaParams, .id = "plasma-ball", .name = "Plasma ball",
               .description = "Glowing tendrils in a glass ball. Touch it, and they come to you.",
               .pointer = true, .covers = true)
