#include "cli/check/census.hpp"

#include <fmt/format.h>
#include <vitrine/gl.h>

#include <vector>

namespace vitrine {
namespace {

/// GL cannot list its objects. Drivers number them from 1 up, and some never use a number twice.
constexpr GLuint highest_gl_name = 1U << 14;

}  // namespace

Census take_census() {
    const std::map<std::string, PFNGLISBUFFERPROC> kinds{{"buffer", glIsBuffer},
                                                         {"framebuffer", glIsFramebuffer},
                                                         {"program", glIsProgram},
                                                         {"query object", glIsQuery},
                                                         {"renderbuffer", glIsRenderbuffer},
                                                         {"sampler", glIsSampler},
                                                         {"shader", glIsShader},
                                                         {"texture", glIsTexture},
                                                         {"vertex array", glIsVertexArray}};
    Census census;
    for (const auto& [kind, exists] : kinds) {
        int& count = census[kind];
        for (GLuint name = 1; name <= highest_gl_name; ++name) {
            count += exists(name);
        }
    }
    return census;
}

std::string growth(const Census& before, const Census& after, int least) {
    std::vector<std::string> parts;
    for (const auto& [kind, count] : after) {
        const int more = count - before.at(kind);
        if (more >= least) parts.push_back(fmt::format("{} {}{}", more, kind, more > 1 ? "s" : ""));
    }
    return fmt::to_string(fmt::join(parts, ", "));
}

}  // namespace vitrine
