// bare_loop SECONDS < SHADER: the least that can draw a fragment shader at 1280x720 with no
// display, as a baseline. Shares no code with Vitrine. Prints frames a second.

#define EGL_NO_X11
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>

#include <array>
#include <chrono>
#include <iostream>
#include <iterator>
#include <string>

#define GL(name) reinterpret_cast<decltype(&(name))>(eglGetProcAddress(#name))

namespace {

constexpr int width = 1280;
constexpr int height = 720;

bool open_context() {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    const std::array<EGLint, 5> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                                        EGL_NONE};
    return eglInitialize(display, nullptr, nullptr) && eglBindAPI(EGL_OPENGL_API) &&
           eglMakeCurrent(display, nullptr, nullptr,
                          eglCreateContext(display, nullptr, nullptr, version.data()));
}

GLuint make_program(const std::string& fragment) {
    const GLuint program = GL(glCreateProgram)();
    const auto attach = [program](GLenum stage, const std::string& body) {
        const GLuint shader = GL(glCreateShader)(stage);
        const std::array texts{"#version 330 core\n", body.c_str()};
        GL(glShaderSource)(shader, 2, texts.data(), nullptr);
        GL(glCompileShader)(shader);
        GL(glAttachShader)(program, shader);
    };
    attach(GL_VERTEX_SHADER,
           "void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4. - 1., 0, "
           "1); }");
    attach(GL_FRAGMENT_SHADER, "out vec4 color;\n#define gl_FragColor color\n" + fragment);
    GL(glLinkProgram)(program);
    return program;
}

void make_target() {
    GLuint name = 0;
    GL(glGenVertexArrays)(1, &name);
    GL(glBindVertexArray)(name);
    GL(glGenFramebuffers)(1, &name);
    GL(glBindFramebuffer)(GL_FRAMEBUFFER, name);
    GL(glGenRenderbuffers)(1, &name);
    GL(glBindRenderbuffer)(GL_RENDERBUFFER, name);
    GL(glRenderbufferStorage)(GL_RENDERBUFFER, GL_RGBA8, width, height);
    GL(glFramebufferRenderbuffer)(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, name);
    GL(glViewport)(0, 0, width, height);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2 || !open_context()) return 2;
    const GLuint program = make_program({std::istreambuf_iterator<char>(std::cin), {}});
    make_target();
    GL(glUseProgram)(program);
    GL(glUniform2f)(GL(glGetUniformLocation)(program, "u_resolution"), width, height);
    const auto draw = [time = GL(glGetUniformLocation)(program, "u_time"), set = GL(glUniform1f),
                       triangle = GL(glDrawArrays), finish = GL(glFinish)](float seconds) {
        set(time, seconds);
        triangle(GL_TRIANGLES, 0, 3);
        finish();
    };
    draw(0);
    if (GL(glGetError)() != GL_NO_ERROR) return 1;

    const auto start = std::chrono::steady_clock::now();
    const float limit = std::strtof(argv[1], nullptr);
    float seconds = 0;
    int frames = 0;
    for (; seconds < limit; ++frames) {
        draw(seconds);
        seconds = std::chrono::duration<float>(std::chrono::steady_clock::now() - start).count();
    }
    std::cout << static_cast<float>(frames) / seconds << '\n';
}
