#define GLAD_GL_IMPLEMENTATION
#include "loaders/gl_table.hpp"

#include <map>
#include <string_view>

#include "base/problem.hpp"

namespace vitrine {
namespace {

// GL's entry points are plain functions, so what they need is necessarily global.
GLADloadfunc driver = nullptr;
std::atomic<std::uint32_t> uncounted;
std::atomic<std::uint32_t>* counter = &uncounted;
std::map<std::string_view, GLADapiproc> counted;

template <auto* Entry, class... Arguments>
void count_calls(const char* name, void (*real)(Arguments...)) {
    static void (*forward)(Arguments...) = nullptr;
    forward = real;
    *Entry = [](Arguments... arguments) {
        ++*counter;
        forward(arguments...);
        ++*counter;
    };
    counted[name] = reinterpret_cast<GLADapiproc>(*Entry);
}

}  // namespace

void load_gl(GLADloadfunc loader) {
    driver = loader;
    if (gladLoadGL(loader) < GLAD_MAKE_VERSION(3, 3)) {
        throw Problem(Cause::Internal,
                      "OpenGL 3.3 is not available; install your GPU's driver, or Mesa's software "
                      "one (Debian: libgl1-mesa-dri)");
    }
#define VITRINE_COUNT(name) count_calls<&(name)>(#name, name)
    VITRINE_COUNT(glCompileShader);
    VITRINE_COUNT(glLinkProgram);
    VITRINE_COUNT(glDrawArrays);
    VITRINE_COUNT(glDrawArraysInstanced);
    VITRINE_COUNT(glDrawElements);
    VITRINE_COUNT(glDrawElementsBaseVertex);
    VITRINE_COUNT(glDrawElementsInstanced);
    VITRINE_COUNT(glDrawElementsInstancedBaseVertex);
    VITRINE_COUNT(glDrawRangeElements);
    VITRINE_COUNT(glMultiDrawArrays);
    VITRINE_COUNT(glMultiDrawElements);
#undef VITRINE_COUNT
}

GLADapiproc gl_function(const char* name) {
    const auto found = counted.find(name);
    return found == counted.end() ? driver(name) : found->second;
}

void count_compiling_calls(std::atomic<std::uint32_t>& calls) {
    counter = &calls;
}

}  // namespace vitrine
