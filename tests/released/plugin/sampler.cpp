// Uses each part of the SDK of release 1.0, in pictures that can be worked out by hand.

#include <vitrine/camera.hpp>
#include <vitrine/effect.hpp>
#include <vitrine/glow.hpp>
#include <vitrine/id_buffer.hpp>
#include <vitrine/mesh.hpp>
#include <vitrine/skybox.hpp>
#include <vitrine/strokes.hpp>

#include "shaders.hpp"

namespace {

std::string check_word(std::string_view text) {
    return text.find(' ') == std::string_view::npos ? "" : "one word only";
}

struct Params {
    vitrine::Choice scene{"scene",
                          {.options = {"values", "functions", "sky", "cube", "stroke", "glow"}}};
    vitrine::Float level{"level", {}};
    vitrine::Int count{"count", {.max = 255}};
    vitrine::Bool flag{"flag", {}};
    vitrine::Choice side{"side", {.options = {"left", "right"}}};
    vitrine::Rate speed{"speed", {.value = 0.5, .period = 1}};
    vitrine::Color tint{"tint", {}};
    vitrine::Point place{"place", {}};
    vitrine::Text word{"word", {.validate = check_word}};
    vitrine::Trigger press{"press", {}};
    vitrine::Image picture{"picture", {}};
    vitrine::Environment room{"room", {}};
    vitrine::View view = vitrine::view({.spin = 0, .distance = 3, .fov = 90});
};

class Sampler {
public:
    void render(const vitrine::Frame& frame, const Params& params) {
        const vitrine::Camera camera(frame, params.view);
        presses_ += params.press ? 1 : 0;
        if (params.scene == "values") {
            values_.use(frame, params).set("u_presses", presses_);
            values_.set("u_letters", static_cast<int>(params.word.value().size()));
            values_.draw();
        } else if (params.scene == "functions") {
            functions_.use(frame).set(camera);
            functions_.draw();
        } else if (params.scene == "sky") {
            skybox_.draw(frame, camera, params.room);
        } else if (params.scene == "cube") {
            glEnable(GL_DEPTH_TEST);
            draw_cube(frame, params);
        } else if (params.scene == "stroke") {
            pen_.draw(
                frame,
                {{.from = {-1, 0.5}, .to = {1, 0.5}, .color = params.tint.value(), .width = 0.25}});
        } else {
            draw_glow(frame);
        }
    }

    vitrine::Picked pick(const vitrine::Frame& frame, const Params& params, glm::ivec2 pixel) {
        const int id = ids_.pick(frame, pixel, [&] { draw_cube(frame, params); });
        return {id, "face"};
    }

private:
    void draw_cube(const vitrine::Frame& frame, const Params& params) {
        faces_.use(frame).set(vitrine::Camera(frame, params.view));
        cube_.draw();
    }

    /// White on the left and black on the right, blurred.
    void draw_glow(const vitrine::Frame& frame) {
        edge_.use(glow_.begin(frame, 1));
        edge_.draw();
        glow_.blur();
        frame.bind();
        read_glow_.use(frame).set(glow_);
        read_glow_.draw();
    }

    vitrine::FullscreenPass values_{shaders::values_frag};
    vitrine::FullscreenPass functions_{shaders::functions_frag};
    vitrine::FullscreenPass edge_{shaders::glow_frag, vitrine::define("READS", 0)};
    vitrine::FullscreenPass read_glow_{shaders::glow_frag, vitrine::define("READS", 1)};
    vitrine::Program faces_{shaders::cube_vert, shaders::cube_frag};
    vitrine::Mesh cube_{vitrine::cube()};
    vitrine::Skybox skybox_;
    vitrine::Pen pen_;
    vitrine::Glow glow_;
    vitrine::IdBuffer ids_;
    int presses_ = 0;
};

}  // namespace

VITRINE_EFFECT(Sampler, Params, .id = "sampler", .name = "Sampler", .stateful = true)
