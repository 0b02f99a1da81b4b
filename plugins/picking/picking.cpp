#include <array>
#include <vitrine/camera.hpp>
#include <vitrine/effect.hpp>
#include <vitrine/id_buffer.hpp>
#include <vitrine/mesh.hpp>
#include <vitrine/off_center.hpp>

#include "shaders.hpp"
#include "swarm.hpp"

constexpr int max_cubes = 10000;

struct PickingParams {
    vitrine::Int count{
        "count",
        {.value = 271,
         .min = 1,
         .max = max_cubes,
         .label = "Cubes",
         .group = "Cubes",
         .description = "How many cubes there are. Each face is an object of its own."}};
    vitrine::Float wave{"wave",
                        {.value = 0.7,
                         .group = "Cubes",
                         .description = "How much the cubes shrink and roll as the swarm spins."}};
    vitrine::Int selected{
        "selected",
        {.max = 6 * max_cubes,
         .role = vitrine::Role::Selection,
         .group = "Picking",
         .description = "The highlighted face, or 0 for none. Click a face to select it."}};
    vitrine::Bool show_ids{"show_ids",
                           {.label = "Show IDs",
                            .group = "Picking",
                            .description = "Show the ID buffer: a flat colour for each object."}};
    vitrine::Color highlight_color{
        "highlight_color",
        {.value = {0.9, 1, 0.35, 1},
         .label = "Highlight",
         .group = "Colours",
         .description = "The selected face and, more faintly, the one under the pointer."}};
    vitrine::Color crest_color{"crest_color",
                               {.value = {0.1, 0.85, 0.95, 1},
                                .label = "Crest",
                                .group = "Colours",
                                .description = "The cubes on the crest of the wave."}};
    vitrine::Color trough_color{"trough_color",
                                {.value = {0.42, 0.22, 0.92, 1},
                                 .label = "Trough",
                                 .group = "Colours",
                                 .description = "The cubes in the trough of the wave."}};
    vitrine::Color core_color{
        "core_color",
        {.value = {1, 0.42, 0.14, 1},
         .label = "Core",
         .group = "Colours",
         .description = "The light that shines from the middle of the swarm."}};
    vitrine::View view = vitrine::view(
        {.rotation = {0.18, 0, 0, 0.9837}, .spin = 0.15, .distance = 4.7, .min_distance = 1.8});
    vitrine::Point center = vitrine::center();
};

class Picking {
public:
    void render(const vitrine::Frame& whole, const PickingParams& params) {
        const vitrine::OffCenter shifted(whole, params.center);
        const vitrine::Frame frame = shifted.frame();
        if (params.show_ids) return show_ids(frame, params);
        const int hovered =
            frame.pointer_present() ? pick(whole, params, whole.pointer_pixel()).object : 0;

        frame.bind();
        backdrop_.draw(frame, params);

        // Smooth edges blend with what is behind them, so that has to be drawn first.
        const vitrine::Camera camera(frame, params.view);
        std::vector<Cube> cubes = place(params);
        sort_far_to_near(cubes, camera.eye());
        vitrine::blend_over();
        lit_.use(frame, params).set(camera).set("u_hovered", hovered);
        draw(cubes);
    }

    vitrine::Picked pick(const vitrine::Frame& whole, const PickingParams& params,
                         glm::ivec2 pixel) {
        const vitrine::OffCenter shifted(whole, params.center);
        const vitrine::Frame frame = shifted.frame();
        const vitrine::Camera camera(frame, params.view);
        const int object = ids_.pick(frame, pixel, [&] {
            flat_.use(frame).set(camera);
            draw(near_ray(place(params), camera.eye(), camera.ray(frame.pixel_center(pixel))));
        });
        return {object, name(object)};
    }

private:
    static std::vector<Cube> place(const PickingParams& params) {
        return swarm(params.count, params.view.spin.phase(), params.wave);
    }

    /// Objects 1 to 6 are the faces of cube 1, and so on, as cube.vert numbers them.
    static std::string name(int object) {
        constexpr std::array faces{"+x", "-x", "+y", "-y", "+z", "-z"};
        if (object == 0) return {};
        return "cube " + std::to_string((object + 5) / 6) + ", " + faces[(object - 1) % 6] +
               " face";
    }

    void show_ids(const vitrine::Frame& frame, const PickingParams& params) {
        ids_.draw(frame, [&] {
            flat_.use(frame).set(vitrine::Camera(frame, params.view));
            draw(place(params));
        });
        frame.bind();
        palette_.use(frame).bind("u_ids", ids_.texture());
        palette_.draw();
    }

    void draw(const std::vector<Cube>& cubes) const {
        glEnable(GL_CULL_FACE);
        cube_.draw(cubes);
    }

    vitrine::Mesh cube_{vitrine::cube()};
    vitrine::IdBuffer ids_;
    vitrine::Program lit_{shaders::cube_vert, shaders::lit_frag};
    vitrine::Program flat_{shaders::cube_vert, shaders::id_frag};
    vitrine::FullscreenPass backdrop_{shaders::backdrop_frag};
    vitrine::FullscreenPass palette_{shaders::palette_frag};
};

VITRINE_EFFECT(Picking, PickingParams, .id = "picking", .name = "Picking",
               .description = "A swarm of cubes in which a click finds the very face under it.",
               .pointer = true, .covers = true)
