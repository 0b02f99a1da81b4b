#include "library/shader_problems.hpp"

#include <charconv>
#include <nlohmann/json.hpp>
#include <sstream>

namespace vitrine {
namespace {

bool take_prefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

/// Reads "PATH:LINE: MESSAGE". The line may be left out, and " (TAB)" may follow the path.
Json problem_in(std::string_view text, std::string_view path) {
    Json problem{{"line", nullptr}};
    if (std::string_view rest = text; take_prefix(rest, path)) {
        if (const std::size_t end = rest.find("):"); rest.starts_with(" (") && end != rest.npos) {
            problem["tab"] = rest.substr(2, end - 2);
            rest.remove_prefix(end + 1);
        }
        if (take_prefix(rest, ":")) {
            int line = 0;
            text = {std::from_chars(rest.begin(), rest.end(), line).ptr, rest.end()};
            if (line > 0) problem["line"] = line;
            take_prefix(text, ":");
            take_prefix(text, " ");
        }
    }
    // An included file goes by its name in the shader's own folder.
    take_prefix(text, path.substr(0, path.rfind('/') + 1));
    take_prefix(text, "error: ");
    problem["message"] = text;
    return problem;
}

}  // namespace

Json shader_problems(std::string_view error, std::string_view path) {
    Json problems = Json::array();
    std::istringstream lines{std::string(error)};
    for (std::string line; std::getline(lines, line);) {
        if (!line.empty()) problems.push_back(problem_in(line, path));
    }
    return problems;
}

}  // namespace vitrine
