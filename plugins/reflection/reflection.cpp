#include <vitrine/effect.hpp>
#include <vitrine/glow.hpp>
#include <vitrine/off_center.hpp>
#include <vitrine/skybox.hpp>

#include "rays.hpp"
#include "shaders.hpp"
#include "shapes.hpp"

struct ReflectionParams {
    vitrine::Choice shape{"shape",
                          {.options = {{"cube"}, {"sphere"}, {"torus"}},
                           .group = "Mirror",
                           .description = "The mirror's shape."}};
    vitrine::Float rounding{"rounding",
                            {.value = 0.12,
                             .min = 0.01,
                             .max = 0.5,
                             .group = "Mirror",
                             .description = "The radius of the cube's edges."}};
    vitrine::Color tint{
        "tint",
        {.group = "Mirror", .description = "The colour of the metal. White is a perfect mirror."}};
    vitrine::Environment environment{
        "environment", {.group = "Scene", .description = "The room that the mirror reflects."}};
    vitrine::Bool show_room{"show_room",
                            {.value = true,
                             .group = "Scene",
                             .description = "Draw the room itself behind the mirror."}};
    vitrine::Float room_blur{
        "room_blur",
        {.value = 0.35,
         .group = "Scene",
         .description = "Puts the room out of focus, so that the mirror stands out."}};
    vitrine::Bool show_rays{
        "show_rays",
        {.group = "Scene",
         .description = "Draw the view, normal and reflected directions at the pointer."}};
    vitrine::View view =
        vitrine::view({.spin = 0.25, .distance = 4.2, .min_distance = 1.8, .fov = 52});
    vitrine::Point center = vitrine::center();
    vitrine::Float satin{
        "satin",
        {.label = "Satin edges",
         .group = "Mirror",
         .description =
             "Blurs what the cube's rounded edges reflect, which makes clean bands of them."}};
};

class Reflection {
public:
    void render(const vitrine::Frame& whole, const ReflectionParams& params) {
        const vitrine::OffCenter shifted(whole, params.center);
        const vitrine::Frame frame = shifted.frame();
        const Shape shape = shape_of(params);
        if (params.show_room) draw_room(frame, params, shape.torus ? 0 : 1);

        // The mirror is drawn in its own space: there the camera circles it.
        // It is cut to the canvas, not to this target, so that a wall's screens get the same
        // triangles.
        const vitrine::Camera camera(frame, params.view);
        vitrine_frame canvas = whole.raw();
        canvas.x = canvas.y = 0;
        canvas.width = canvas.canvas_width;
        canvas.height = canvas.canvas_height;
        const vitrine::OffCenter shifted_canvas(vitrine::Frame(canvas), params.center);
        glViewport(-whole.origin().x, -whole.origin().y, canvas.width, canvas.height);
        mirror_[vitrine::define("TORUS", shape.torus) +
                vitrine::define("SATIN", params.satin > 0 && params.shape == "cube")]
            .use(frame, params)
            .set(vitrine::Camera(shifted_canvas.frame(), params.view))
            .set("u_radius", shape.radius);
        vitrine::blend_over();
        glEnable(GL_CULL_FACE);
        (shape.torus ? torus_ : params.shape == "sphere" ? sphere_ : cube_).draw();
        frame.bind();

        const glm::vec2 middle = params.center.value();
        if (params.show_rays)
            draw_rays(frame, camera, shape,
                      -2.0F * glm::vec2(middle.x, 1 - middle.y) * frame.extent());
    }

private:
    static Shape shape_of(const ReflectionParams& params) {
        if (params.shape == "torus") return {.torus = true, .radius = 0.32F};
        return {.torus = false, .radius = params.shape == "sphere" ? 1.0F : params.rounding};
    }

    void draw_room(const vitrine::Frame& frame, const ReflectionParams& params,
                   float hidden_radius) {
        const vitrine::View& view = params.view;
        const vitrine::Camera unspun(frame, vitrine::Camera::quaternion(view.rotation),
                                     view.distance, view.fov);
        // Out of focus it needs fewer pixels: at full blur, 64 across the shorter side.
        const int shorter = std::min(frame.canvas().x, frame.canvas().y);
        const int divisor = static_cast<int>(std::lround(params.room_blur * shorter / 64));
        if (divisor == 0) return room_.draw(frame, unspun, params.environment, hidden_radius);

        room_.draw(soft_room_.begin(frame, divisor), unspun, params.environment);
        soft_room_.blur();
        frame.bind();
        stretch_.use(frame).set(unspun).set(soft_room_).set("u_hidden_radius", hidden_radius);
        ring_.draw();
    }

    void draw_rays(const vitrine::Frame& frame, const vitrine::Camera& camera, const Shape& shape,
                   glm::vec2 corner) {
        // Until there is a pointer, aim at a point that lies inside every shape.
        const glm::vec3 ray = frame.pointer_present()
                                  ? camera.ray(frame.pointer())
                                  : glm::normalize(glm::vec3(0.4, 0.7, 0) - camera.eye());
        if (const auto hit = trace(shape, camera.eye(), ray)) {
            pen_.draw(frame, ray_diagram(*hit, camera, corner));
        }
    }

    vitrine::Skybox room_;
    vitrine::Glow soft_room_;
    vitrine::Program stretch_{shaders::room_vert, shaders::room_frag};
    vitrine::Mesh ring_{vitrine::ring(16)};
    vitrine::ProgramVariants mirror_{shaders::mirror_vert, shaders::mirror_frag};
    vitrine::Mesh cube_{rounded_cube(8)};
    vitrine::Mesh sphere_{rounded_cube(28)};
    vitrine::Mesh torus_{torus(18)};
    vitrine::Pen pen_;
};

VITRINE_EFFECT(Reflection, ReflectionParams, .id = "reflection", .name = "Reflection",
               .description = "A mirror that turns in the room it reflects.", .pointer = true)
