#include <vitrine/target.hpp>

#include "catch.hpp"
#include "loaders/shader/shader_module.hpp"
#include "render/display/display.hpp"

using namespace vitrine;

TEST_CASE("a shader file draws only its target's part of the canvas") {
    const auto display = open_headless();
    const std::string header = GENERATE("/*{}*/", R"(/*{"PASSES": [{"TARGET": "shown"}]}*/)");
    const auto module = load_shader({.path = "part.fs", .bytes = header + R"(void main() {
        gl_FragColor = vec4(floor(gl_FragCoord.xy), floor(isf_FragNormCoord.x * RENDERSIZE.x), 255) / 255.0;
    })"});
    const auto instance = module->create();
    Target target;
    target.resize({10, 6});
    instance->render({.size = sizeof(vitrine_frame),
                      .flags = VITRINE_FRAME_SEEK,
                      .canvas_width = 100,
                      .canvas_height = 50,
                      .x = 70,
                      .y = 20,
                      .width = 10,
                      .height = 6,
                      .framebuffer = target.framebuffer()});

    const auto pixel = [&](int x, int y) {
        std::array<unsigned char, 4> color{};
        target.bind();
        glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, color.data());
        return std::vector<int>(color.begin(), color.end());
    };
    CHECK(pixel(0, 0) == std::vector{70, 20, 70, 255});
    CHECK(pixel(9, 5) == std::vector{79, 25, 79, 255});
}
