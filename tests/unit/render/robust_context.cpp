#include "catch.hpp"
#include "loaders/gl_table.hpp"
#include "render/display/display.hpp"

TEST_CASE("a headless context is lost when the GPU is reset") {
    // From ARB_robustness.
    constexpr GLenum reset_notification_strategy = 0x8256;
    constexpr GLint lose_context_on_reset = 0x8252;
    const auto display = vitrine::open_headless();
    GLint strategy = 0;
    glGetIntegerv(reset_notification_strategy, &strategy);
    CHECK(strategy == lose_context_on_reset);
}
