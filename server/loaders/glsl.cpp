#include "loaders/glsl.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <sstream>

#include "base/problem.hpp"

namespace vitrine {
namespace {

// Lower numbers are left to what comes before the first #line, such as #extension.
constexpr int first_line_number = 1000;
// NVIDIA's compiler may keep only 16 bits of one.
constexpr int last_line_number = 65'535;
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
    int source = 0;
    int line = 0;
    int length = 0;  ///< of its text, with what follows up to the message
};

Position position_in(const std::string& message) {
    // As Mesa, NVIDIA, and AMD or ARM write it.
    for (const char* pattern : {"%d:%d(%*d): %n", "%d(%d) : %n", "ERROR: %d:%d: %n"}) {
        Position at;
        if (std::sscanf(message.c_str(), pattern, &at.source, &at.line, &at.length) == 2 &&
            at.length)
            return at;
    }
    return {};
}

}  // namespace

// Mesa forgets the source number in some messages, so all files share one count of lines, and only
// when that is used up does another source begin.
std::string SourceNames::numbered(const std::string& file, int line, std::string_view text) {
    int source = runs_.empty() ? 1 : runs_.back().source;
    // The directive's own line counts, so the numbers hold even where an #if leaves it out.
    int first = runs_.empty() ? first_line_number : runs_.back().last + 2;
    if (first > last_line_number) {
        ++source;
        first = first_line_number;
    }
    const auto breaks = static_cast<int>(std::ranges::count(text, '\n'));
    runs_.push_back({file, line, source, first, first + breaks});
    return fmt::format("\n#line {} {}\n{}", first, source, text);
}

/// Empty if the number is not one of ours. Without its source it may fit several places.
std::string SourceNames::place_of(int source, int number) const {
    std::vector<std::string> places;
    for (const Run& run : runs_) {
        if ((source == 0 || source == run.source) && run.first <= number && number <= run.last)
            places.push_back(fmt::format("{}:{}", run.file, run.line + number - run.first));
    }
    return fmt::to_string(fmt::join(places, " or "));
}

std::string SourceNames::translate(const std::string& log) const {
    std::vector<std::string> lines;
    std::istringstream stream(log);
    for (std::string line; std::getline(stream, line) && lines.size() < max_log_lines;) {
        if (line.empty() || line.find(": warning") != std::string::npos) continue;
        const Position at = position_in(line);
        if (const std::string place = place_of(at.source, at.line); !place.empty())
            line = fmt::format("{}: {}", place, line.substr(at.length));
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
