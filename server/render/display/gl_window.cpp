#include "render/display/gl_window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <cstdlib>

#include "base/problem.hpp"
#include "loaders/gl_table.hpp"
#include "render/display/egl.hpp"

namespace vitrine {
namespace {

struct WindowAttempt {
    GLFWwindow* window = nullptr;
    bool lacks_gl = false;
    std::string failure;
};

WindowAttempt failed_attempt(std::string_view what) {
    const char* reason = nullptr;
    const int code = glfwGetError(&reason);
    const bool lacks_gl = code == GLFW_VERSION_UNAVAILABLE || code == GLFW_FORMAT_UNAVAILABLE ||
                          code == GLFW_API_UNAVAILABLE;
    if (lacks_gl) {
        what =
            "the display offers no OpenGL 3.3; install Mesa's software renderer, in Debian "
            "libglx-mesa0 and libgl1-mesa-dri";
    }
    WindowAttempt attempt{nullptr, lacks_gl,
                          fmt::format("{} ({})", what, reason ? reason : "no reason given")};
    glfwTerminate();
    return attempt;
}

/// Leaves GLFW initialised only if it gives a window.
WindowAttempt attempt_window(PictureSize size) {
    if (!glfwInit()) return failed_attempt("there is no display");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHint(GLFW_CENTER_CURSOR, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "vitrine");
    for (const int robustness : {GLFW_LOSE_CONTEXT_ON_RESET, GLFW_NO_ROBUSTNESS}) {
        glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, robustness);
        if (auto* window = glfwCreateWindow(size.width, size.height, "Vitrine", nullptr, nullptr))
            return {window, false, {}};
    }
    return failed_attempt("no window can be opened");
}

}  // namespace

GlWindow::GlWindow(PictureSize size) {
    // Mesa reads this for each new connection to the display. The user's own setting stands.
    constexpr const char* software = "LIBGL_ALWAYS_SOFTWARE";
    WindowAttempt attempt = attempt_window(size);
    gpu_refused_ = attempt.lacks_gl && !std::getenv(software);
    if (gpu_refused_) {
        setenv(software, "1", 1);
        attempt = attempt_window(size);
        unsetenv(software);
    }
    if (!attempt.window) throw Problem(Cause::Internal, attempt.failure);
    window_.reset(attempt.window);
    glfwMakeContextCurrent(attempt.window);
    load_gl(glfwGetProcAddress);
    // GLFW uses GLX on X11. glfwGetPlatform is missing from the headers of 3.3, and a program
    // built with those runs with later versions too.
    on_wayland_ = eglGetCurrentContext() != EGL_NO_CONTEXT;
}

void GlWindow::Terminate::operator()(GLFWwindow* /*window*/) const {
    glfwTerminate();
}

}  // namespace vitrine
