#include "loaders/shader/outline.hpp"

namespace vitrine {
namespace {

/// Adds the variables that the statement at `at` declares, if it declares any. Returns the
/// position of the last token that it has read.
std::size_t read_declaration(Code& code, std::size_t at, bool global, const Names& own_types,
                             std::vector<Variable>& found) {
    Variable variable{.global = global, .begin = at};
    const std::size_t start = at;
    if (code[at] == "layout" && code[at + 1] == "(") at = code.end_of_expression(at + 2) + 1;
    for (;; ++at) {
        if (is_among(code[at].text, "uniform varying attribute const in out")) {
            variable.storage = code[at].text;
        } else if (!is_among(code[at].text, "lowp mediump highp flat smooth invariant")) {
            break;
        }
    }
    if (!is_builtin_type(code[at].text) && !own_types.contains(code[at].text))
        return at > start ? at - 1 : start;
    variable.type = code[at].text;

    for (bool first = true; code[at + 1].is_word() && is_among(code[at + 2].text, ", ; = [");
         first = false) {
        variable.at = at + 1;
        variable.name = code[variable.at].text;
        variable.end = at = code.end_of_expression(variable.at);
        variable.array = code[variable.at + 1] == "[";
        variable.initialized = code[variable.at + 1] == "=";
        variable.alone = first && code[at] == ";";
        found.push_back(variable);
        if (code[at] != ",") return at - 1;
    }
    return at;
}

}  // namespace

Code::Code(GlslTokens& tokens) {
    tokens_.reserve(tokens.size());
    for (Token& token : tokens) {
        if (!token.directive) tokens_.push_back(&token);
    }
}

std::size_t Code::end_of_expression(std::size_t at) {
    for (int depth = 0; at < size(); ++at) {
        const Token& token = *tokens_[at];
        if (token == "(" || token == "[" || token == "{") ++depth;
        if (token == ")" || token == "]" || token == "}") --depth;
        if (depth < 0 || token == ";" || (depth == 0 && token == ",")) break;
    }
    return at;
}

void Code::erase(std::size_t begin, std::size_t end) {
    for (; begin < end; ++begin) {
        (*this)[begin].text.clear();
    }
}

std::vector<Variable> find_variables(Code& code, const Names& own_types) {
    std::vector<Variable> found;
    int depth = 0;
    bool members = false;
    for (std::size_t at = 0; at < code.size(); ++at) {
        const Token& before = code[at - 1];
        if (code[at] == "{") {
            ++depth;
            members |= before == "struct" || is_among(code[at - 2].text, "struct uniform in out");
        } else if (code[at] == "}") {
            --depth;
            members = false;
        } else if (!members && code[at].is_word() &&
                   (before.text.empty() || is_among(before.text, "; { } :") ||
                    (before == "(" && code[at - 2] == "for"))) {
            at = read_declaration(code, at, depth <= 0, own_types, found);
        }
    }
    return found;
}

bool is_value_type(std::string_view word) {
    return is_among(word,
                    "float vec2 vec3 vec4 int bool mat2 mat3 mat4 ivec2 ivec3 ivec4 bvec2 bvec3 "
                    "bvec4 uint uvec2 uvec3 uvec4");
}

bool is_builtin_type(std::string_view word) {
    return is_value_type(word) ||
           is_among(word, "sampler1D sampler2D samplerCube sampler2DRect sampler3D");
}

bool defines_function(Code& code, std::string_view name) {
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at] == name && code[at + 1] == "(" &&
            (code[at - 1] == "void" || is_value_type(code[at - 1].text))) {
            return true;
        }
    }
    return false;
}

Names aliases_of(const GlslTokens& tokens, bool (*wanted)(std::string_view)) {
    Names aliases;
    Names others;
    for (std::size_t at = 0; at + 3 < tokens.size(); at = next_line(tokens, at)) {
        if (directive_at(tokens, at) != "define") continue;
        const bool alias = next_line(tokens, at) == at + 4 && wanted(tokens[at + 3].text);
        (alias ? aliases : others).insert(tokens[at + 2].text);
    }
    std::erase_if(aliases, [&](const std::string& name) { return others.contains(name); });
    return aliases;
}

}  // namespace vitrine
