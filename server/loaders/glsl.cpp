#include "loaders/glsl.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <sstream>

#include "base/problem.hpp"

namespace vitrine {
namespace {

// Mesa forgets a #line's source number in some messages, so the file goes into the line number.
constexpr int lines_per_file = 100'000;
constexpr int max_log_lines = 12;

/// `Query` and `Read` are glGetShaderiv and glGetShaderInfoLog, or the pair for programs.
template <class Query, class Read>
void require_status(GLuint object, GLenum status, Query query, Read read,
                    const SourceNames& names) {
    GLint good = 0;
    query(object, status, &good);
    if (good) return;
    std::string log(16384, '\0');
    GLsizei length = 0;
    read(object, static_cast<GLsizei>(log.size()), &length, log.data());
    log.resize(length);
    throw Problem(Cause::WrongValue, names.translate(log));
}

void attach(GLuint program, GLenum stage, const std::string& source, const SourceNames& names) {
    const GLuint shader = glCreateShader(stage);
    // An attached shader lives as long as its program.
    glAttachShader(program, shader);
    glDeleteShader(shader);
    const char* text = source.data();
    const auto length = static_cast<GLint>(source.size());
    glShaderSource(shader, 1, &text, &length);
    glCompileShader(shader);
    require_status(shader, GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog, names);
}

struct Position {
    int line = 0;
    int length = 0;  ///< of its text, with what follows up to the message
};

Position position_in(const std::string& message) {
    // As Mesa, NVIDIA, and AMD or ARM write it.
    for (const char* pattern : {"%*d:%d(%*d): %n", "%*d(%d) : %n", "ERROR: %*d:%d: %n"}) {
        Position at;
        if (std::sscanf(message.c_str(), pattern, &at.line, &at.length) == 1 && at.length)
            return at;
    }
    return {};
}

}  // namespace

std::string SourceNames::mark(const std::string& file, int line) {
    if (std::ranges::find(files_, file) == files_.end()) files_.push_back(file);
    const auto number = std::ranges::find(files_, file) - files_.begin() + 1;
    return fmt::format("\n#line {}\n", number * lines_per_file + line);
}

std::string SourceNames::translate(const std::string& log) const {
    std::vector<std::string> lines;
    std::istringstream stream(log);
    for (std::string line; std::getline(stream, line) && lines.size() < max_log_lines;) {
        if (line.empty() || line.find(": warning") != std::string::npos) continue;
        const Position at = position_in(line);
        const auto file = static_cast<std::size_t>(at.line / lines_per_file);
        if (file >= 1 && file <= files_.size()) {
            line = fmt::format("{}:{}: {}", files_[file - 1], at.line % lines_per_file,
                               line.substr(at.length));
        }
        lines.push_back(line);
    }
    return lines.empty() ? "the driver refused the shader" : fmt::to_string(fmt::join(lines, "\n"));
}

LinkedProgram link_program(const std::string& vertex, const std::string& fragment,
                           const SourceNames& names) {
    LinkedProgram program(glCreateProgram());
    attach(program, GL_VERTEX_SHADER, vertex, names);
    attach(program, GL_FRAGMENT_SHADER, fragment, names);
    glLinkProgram(program);
    require_status(program, GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog, names);
    return program;
}

}  // namespace vitrine
