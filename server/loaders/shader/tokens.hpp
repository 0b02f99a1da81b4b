#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace vitrine {

/// A piece of GLSL. Operators come one character at a time.
struct Token {
    enum class Kind { Word, Number, Symbol, Comment };

    Kind kind = Kind::Symbol;
    std::string text;    ///< of a comment, what lies inside it
    std::string before;  ///< code that a translation has put in front
    int line = 1;
    int file = 0;
    int conditions = 0;      ///< how many #if lines enclose it
    bool spaced = false;     ///< follows white space or a comment
    bool first = false;      ///< begins a line, as the preprocessor counts them
    bool directive = false;  ///< lies on a line that begins with #

    bool is_word() const { return kind == Kind::Word; }
    bool operator==(std::string_view other) const { return text == other; }
};

using GlslTokens = std::vector<Token>;
using Names = std::set<std::string, std::less<>>;

/// Reads GLSL with any line endings, a byte-order mark and continued lines. It refuses nothing:
/// what is not GLSL is the driver's to report.
class Lexer {
public:
    explicit Lexer(std::string_view text);

    /// The next token or block comment.
    std::optional<Token> next();
    std::size_t bytes_left() const { return rest_.size(); }

private:
    bool take(std::string_view expected);
    bool take_line_end();
    bool skip_space();
    std::string take_comment();
    std::string take_word(bool number);

    std::string_view rest_;
    int line_ = 1;
    bool spaced_ = false;
    bool first_ = true;
    bool directive_ = false;
    bool quoted_ = false;  ///< inside a directive's quotes, where // belongs to an address
};

/// Without the comments.
GlslTokens tokenize(std::string_view text);

/// The directive that begins at `at`, such as "ifdef"; empty if none does.
std::string_view directive_at(const GlslTokens& tokens, std::size_t at);
/// Where the line after that of `at` begins.
std::size_t next_line(const GlslTokens& tokens, std::size_t at);

/// The tokens from `at` to `end`, with a space wherever there was any.
std::string text_between(const GlslTokens& tokens, std::size_t at, std::size_t end);
/// What lies between the quotes or angle brackets that open at `at`, on a line that ends at `end`.
std::string quoted_at(const GlslTokens& tokens, std::size_t at, std::size_t end);

/// Whether `word` is one of the `words`, which are parted by single spaces.
bool is_among(std::string_view word, std::string_view words);

}  // namespace vitrine
