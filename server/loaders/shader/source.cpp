#include "loaders/shader/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "base/problem.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_included_bytes = 4 * max_shader_bytes;
constexpr std::size_t max_include_depth = 32;

class Includes {
public:
    Includes(ShaderSource& source, const FindFile& find) : source_(source), find_(find) {}

    void add(const std::string& path, std::string_view text) {
        bytes_ += text.size();
        if (bytes_ > max_included_bytes || open_.size() == max_include_depth) {
            throw Problem(Cause::TooLarge,
                          fmt::format("{}: includes may come to {} MiB, and nest {} deep", path,
                                      max_included_bytes >> 20, max_include_depth));
        }
        if (conditions_ == 0) certain_.insert(path);
        open_.insert(path);
        const int file = static_cast<int>(source_.paths.size());
        source_.paths.push_back(path);

        GlslTokens tokens = tokenize(text);
        for (std::size_t at = 0; at < tokens.size();) {
            const std::string_view directive = directive_at(tokens, at);
            const std::size_t end = next_line(tokens, at);
            if (directive == "include") {
                include(file, tokens[at].line, quoted_at(tokens, at + 2, end));
                at = end;
                continue;
            }
            if (!tokens[at].directive) reject_foreign_text(file, tokens, at, end);
            if (directive.starts_with("if")) ++conditions_;
            if (directive == "endif") --conditions_;
            for (; at < end; ++at) {
                append(std::move(tokens[at]), file);
            }
        }
        open_.erase(path);
    }

private:
    /// A file comes in once, unless an #if may have left it out before.
    void include(int file, int line, const std::string& name) {
        const std::string path = path_beside(source_.paths[file], name);
        if (certain_.contains(path) || open_.contains(path)) return;
        if (const std::string* text = find_(path)) return add(path, *text);
        add_error(file, line, "cannot read the included file " + name);
    }

    /// Drivers take such a byte for the end of the file, and say only that.
    void reject_foreign_text(int file, const GlslTokens& tokens, std::size_t at, std::size_t end) {
        for (; at < end; ++at) {
            if (static_cast<unsigned char>(tokens[at].text[0]) < 0x80) continue;
            return add_error(file, tokens[at].line,
                             "only a comment may hold a character that is not ASCII, such as an "
                             "accent or a typographic minus");
        }
    }

    /// It counts only where no #if leaves it out.
    void add_error(int file, int line, const std::string& message) {
        append({.text = "#error " + message, .line = line, .first = true, .directive = true}, file);
    }

    void append(Token token, int file) {
        token.file = file;
        token.conditions = conditions_;
        source_.tokens.push_back(std::move(token));
    }

    ShaderSource& source_;
    const FindFile& find_;
    std::set<std::string> certain_;
    std::set<std::string> open_;
    std::size_t bytes_ = 0;
    int conditions_ = 0;
};

}  // namespace

Names ShaderSource::words() const {
    Names words;
    for (const Token& token : tokens) {
        if (token.is_word()) words.insert(token.text);
    }
    return words;
}

ShaderSource read_source(const std::string& path, std::string_view text, const FindFile& find) {
    ShaderSource source;
    Includes(source, find).add(path, text);
    return source;
}

void ShaderSource::prepend(ShaderSource earlier) {
    for (Token& token : earlier.tokens) {
        token.file += static_cast<int>(paths.size());
    }
    paths.insert(paths.end(), earlier.paths.begin(), earlier.paths.end());
    tokens.insert(tokens.begin(), earlier.tokens.begin(), earlier.tokens.end());
}

void ShaderSource::refuse_at(const Token& token, const std::string& detail) const {
    throw PlacedProblem(Cause::WrongValue,
                        fmt::format("{}:{}: {}", paths[token.file], token.line, detail));
}

std::string path_beside(const std::string& path, std::string_view name) {
    constexpr std::string_view scheme = "file://";
    std::string relative(name.substr(name.starts_with(scheme) ? scheme.size() : 0));
    std::ranges::replace(relative, '\\', '/');
    return (std::filesystem::path(path).parent_path() / relative).lexically_normal().string();
}

}  // namespace vitrine
