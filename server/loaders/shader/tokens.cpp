#include "loaders/shader/tokens.hpp"

#include <algorithm>
#include <utility>

namespace vitrine {
namespace {

bool is_decimal(char c) {
    return c >= '0' && c <= '9';
}

bool is_word_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || is_decimal(c);
}

}  // namespace

Lexer::Lexer(std::string_view text) : rest_(text) {}

bool Lexer::take(std::string_view expected) {
    if (!rest_.starts_with(expected)) return false;
    rest_.remove_prefix(expected.size());
    return true;
}

bool Lexer::take_line_end() {
    if (!take("\n") && !take("\r\n") && !take("\r")) return false;
    ++line_;
    return true;
}

bool Lexer::skip_space() {
    if (static_cast<unsigned char>(rest_[0]) <= ' ') {
        if (take_line_end()) {
            first_ = true;
            directive_ = quoted_ = false;
        } else {
            rest_.remove_prefix(1);
        }
        return true;
    }
    if (!quoted_ && take("//")) {
        rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
        return true;
    }
    if (rest_.starts_with("\\\n") || rest_.starts_with("\\\r")) {
        return take("\\") && take_line_end();
    }
    // A byte-order mark, and the no-break and zero-width spaces of code copied from a web page.
    return take("\xEF\xBB\xBF") || take("\xC2\xA0") || take("\xE2\x80\x8B");
}

std::string Lexer::take_comment() {
    std::string text;
    while (!rest_.empty() && !take("*/")) {
        if (take_line_end()) {
            text += '\n';
        } else {
            text += rest_[0];
            rest_.remove_prefix(1);
        }
    }
    return text;
}

std::string Lexer::take_word(bool number) {
    std::size_t size = 1;
    while (size < rest_.size() &&
           (is_word_character(rest_[size]) || (number && rest_[size] == '.'))) {
        ++size;
    }
    std::string word(rest_.substr(0, size));
    rest_.remove_prefix(size);
    return word;
}

std::optional<Token> Lexer::next() {
    while (!rest_.empty() && skip_space()) {
        spaced_ = true;
    }
    if (rest_.empty()) return std::nullopt;

    Token token{.line = line_};
    if (take("/*")) {
        token.kind = Token::Kind::Comment;
        token.text = take_comment();
        spaced_ = true;
        return token;
    }
    const char c = rest_[0];
    if (is_decimal(c) || (c == '.' && rest_.size() > 1 && is_decimal(rest_[1]))) {
        token.kind = Token::Kind::Number;
        token.text = take_word(true);
    } else if (is_word_character(c)) {
        token.kind = Token::Kind::Word;
        token.text = take_word(false);
    } else {
        token.text = c;
        rest_.remove_prefix(1);
    }
    if (first_ && c == '#') directive_ = true;
    if (directive_ && (c == '"' || c == '\'')) quoted_ = !quoted_;
    token.directive = directive_;
    token.spaced = std::exchange(spaced_, false);
    token.first = std::exchange(first_, false);
    return token;
}

GlslTokens tokenize(std::string_view text) {
    GlslTokens tokens;
    tokens.reserve(text.size() / 3);
    Lexer lexer(text);
    while (std::optional<Token> token = lexer.next()) {
        if (token->kind != Token::Kind::Comment) tokens.push_back(std::move(*token));
    }
    return tokens;
}

std::string_view directive_at(const GlslTokens& tokens, std::size_t at) {
    if (!tokens[at].first || !tokens[at].directive) return {};
    if (at + 1 == tokens.size() || tokens[at + 1].first) return {};
    return tokens[at + 1].text;
}

std::size_t next_line(const GlslTokens& tokens, std::size_t at) {
    ++at;
    while (at < tokens.size() && !tokens[at].first) {
        ++at;
    }
    return at;
}

std::string text_between(const GlslTokens& tokens, std::size_t at, std::size_t end) {
    std::string text;
    for (; at < end; ++at) {
        if (tokens[at].spaced) text += ' ';
        text += tokens[at].text;
    }
    return text;
}

std::string quoted_at(const GlslTokens& tokens, std::size_t at, std::size_t end) {
    std::size_t close = at + 1;
    while (close < end && tokens[close] != tokens[at].text && tokens[close] != ">") {
        ++close;
    }
    return text_between(tokens, at + 1, std::min(close, end));
}

bool is_among(std::string_view word, std::string_view words) {
    if (word.empty()) return false;
    for (std::size_t at = words.find(word); at != words.npos; at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
            return true;
        }
    }
    return false;
}

}  // namespace vitrine
