#include "loaders/shader/credits.hpp"

#include <algorithm>

#include "loaders/shader/header_json.hpp"
#include "loaders/shader/tokens.hpp"

namespace vitrine {
namespace {

constexpr std::size_t longest_credit = 200;

/// The lines before the first that holds more than a comment or a directive.
std::string_view opening_comments(std::string_view code) {
    Lexer lexer(code);
    while (const std::optional<Token> token = lexer.next()) {
        if (token->kind == Token::Kind::Comment || token->directive) continue;
        return code.substr(0, code.size() - lexer.bytes_left() - token->text.size());
    }
    return code;
}

std::string without_label(const std::string& line, std::string_view labels) {
    const std::size_t colon = line.find(':');
    if (colon == std::string::npos || !is_among(in_capitals(line.substr(0, colon)), labels))
        return {};
    return one_line(std::string_view(line).substr(colon + 1), longest_credit);
}

}  // namespace

bool mentions_license(std::string_view code) {
    const std::string capitals = in_capitals(std::string(code));
    return std::ranges::any_of(
        std::array{"LICENSE", "LICENCE", "CREATIVE COMMONS", "CREATIVECOMMONS", "PUBLIC DOMAIN",
                   " CC0", "/CC0", "CC BY", "CC-BY", "ALL RIGHTS RESERVED", "SOLE COPYRIGHT"},
        [&](const char* word) { return capitals.find(word) != std::string::npos; });
}

void read_credits(std::string_view code, EffectInfo& info) {
    for (std::string_view rest = opening_comments(code); !rest.empty();) {
        const std::string_view whole = rest.substr(0, rest.find_first_of("\r\n"));
        rest.remove_prefix(std::min(whole.size() + 1, rest.size()));
        const std::size_t begin = whole.find_first_not_of(" \t/*\xEF\xBB\xBF");
        if (begin == std::string_view::npos || whole[begin] == '#' || whole[begin] == '"') continue;
        const std::string line = one_line(
            whole.substr(begin, whole.find_last_not_of(" \t/*") + 1 - begin), longest_credit);
        if (info.author.empty()) info.author = without_label(line, "AUTHOR");
        if (!info.license.empty() || !mentions_license(" " + line)) continue;
        info.license = without_label(line, "LICENSE LICENCE SPDX-LICENSE-IDENTIFIER");
        // A heading, with the terms on the next line.
        if (info.license.empty() && !line.ends_with(':')) info.license = line;
    }
}

std::string one_line(std::string_view text, std::size_t limit) {
    std::string line;
    for (const char c : text) {
        const bool continues_character = (c & 0xC0) == 0x80;
        if (line.size() >= limit && (!continues_character || line.size() > limit + 3))
            return line + "...";
        if (static_cast<unsigned char>(c) > ' ') {
            line += c;
        } else if (!line.empty() && !line.ends_with(' ')) {
            line += ' ';
        }
    }
    if (line.ends_with(' ')) line.pop_back();
    return line;
}

}  // namespace vitrine
