#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/problem.hpp"
#include "loaders/shader/tokens.hpp"

namespace vitrine {

inline constexpr std::size_t max_shader_bytes = std::size_t{1} << 20;

/// One that already names its file and line.
class PlacedProblem : public Problem {
public:
    using Problem::Problem;
};

/// The text of one shader stage, with what it includes put in place.
struct ShaderSource {
    std::vector<std::string> paths;  ///< by a token's `file`
    GlslTokens tokens;

    Names words() const;
    /// Its own file stays the first of the `paths`.
    void prepend(ShaderSource earlier);
    [[noreturn]] void refuse_at(const Token& token, const std::string& detail) const;
};

/// A file's contents, which must stay where they are; null if there is no such file.
using FindFile = std::function<const std::string*(const std::string& path)>;

/// A file that cannot be found becomes an #error, since it may lie in a branch that is never taken.
ShaderSource read_source(const std::string& path, std::string_view text, const FindFile& find);

/// Where `name` is, as the file at `path` means it.
std::string path_beside(const std::string& path, std::string_view name);

}  // namespace vitrine
