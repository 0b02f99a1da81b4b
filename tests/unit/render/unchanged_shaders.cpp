#include "catch.hpp"
#include "loaders/module.hpp"
#include "render/display/display.hpp"

using namespace vitrine;

namespace {

/// Whether a display would draw it again at a later time.
bool is_drawn_again(const std::string& header, const std::string& red) {
    const auto display = open_headless();
    const std::string text =
        "/*{" + header + "}*/ void main() { gl_FragColor = vec4(" + red + ", 0.0, 0.0, 1.0); }";
    const auto module = load_effect({"shader.fs", text}, Mapping::PrivateCopy);
    return !module->create()->savings().timeless;
}

}  // namespace

TEST_CASE("a shader that reads no clock is drawn once") {
    CHECK_FALSE(is_drawn_again("", "gl_FragCoord.x / RENDERSIZE.x"));
    CHECK_FALSE(
        is_drawn_again(R"("INPUTS": [{"NAME": "in0", "TYPE": "image"}])", "IMG_THIS_PIXEL(in0).r"));
}

TEST_CASE("a shader that reads a clock, sound or its last frame is drawn every time") {
    for (const char* red : {"TIME", "TIMEDELTA", "float(FRAMEINDEX)", "DATE.w"}) {
        CHECK(is_drawn_again("", red));
    }
    CHECK(is_drawn_again(R"("INPUTS": [{"NAME": "wave", "TYPE": "audio"}])",
                         "IMG_THIS_PIXEL(wave).r"));
    CHECK(is_drawn_again(R"("PASSES": [{"TARGET": "last", "PERSISTENT": true}])",
                         "IMG_THIS_PIXEL(last).r + 0.1"));
}
