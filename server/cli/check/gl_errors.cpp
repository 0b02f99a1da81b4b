#include "cli/check/gl_errors.hpp"

#include <fmt/format.h>

#include "loaders/gl_table.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_kinds_of_error = 8;

// From the extension KHR_debug, which our OpenGL 3.3 table lacks.
constexpr GLenum debug_output = 0x92E0;
constexpr GLenum debug_output_synchronous = 0x8242;
constexpr GLenum debug_type_error = 0x824C;

void note_explanation(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum /*severity*/,
                      GLsizei /*length*/, const GLchar* message, const void* target) {
    auto& explanation = *static_cast<std::string*>(const_cast<void*>(target));
    if (type == debug_type_error && explanation.empty()) explanation = message;
}

void explain_into(std::string* explanation) {
    using SetCallback = void (*)(GLDEBUGPROC, const void*);
    reinterpret_cast<SetCallback>(gl_function("glDebugMessageCallback"))(
        explanation ? note_explanation : nullptr, explanation);
    (explanation ? glEnable : glDisable)(debug_output);
}

}  // namespace

GlErrors::GlErrors(const Circumstances& now) : now_(now) {
    glEnable(debug_output_synchronous);
    driver_explains_ = glGetError() == GL_NO_ERROR;
}

void GlErrors::watch(const char* phase, const std::function<void()>& call) {
    explanation_.clear();
    if (driver_explains_) explain_into(&explanation_);
    std::exception_ptr failure;
    try {
        call();
    } catch (...) {
        failure = std::current_exception();
    }
    if (driver_explains_) explain_into(nullptr);
    if (const GLenum error = glGetError(); error && seen_.size() < max_kinds_of_error) {
        if (explanation_.empty()) explanation_ = fmt::format("GL error {:#06x}", error);
        const std::string kind = fmt::format("{}, in {}", explanation_, phase);
        seen_.emplace(kind, now_.of(kind));
    }
    if (failure) std::rethrow_exception(failure);
}

Verdict GlErrors::verdict() const {
    std::string lines;
    for (const auto& [kind, finding] : seen_) {
        lines += (lines.empty() ? "" : "\n") + finding;
    }
    return seen_.empty() ? Verdict{Grade::Pass, "none"} : Verdict{Grade::Fail, lines};
}

}  // namespace vitrine
