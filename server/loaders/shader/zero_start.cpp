#include "loaders/shader/zero_start.hpp"

#include <fmt/format.h>

namespace vitrine {
namespace {

/// An array's size may be any constant expression, so a loop does the work.
std::string clearing_loop(const std::string& array, const std::string& zero) {
    return fmt::format(
        "for (int vitrine_i = 0; vitrine_i < {0}.length(); ++vitrine_i) {0}[vitrine_i] = {1}",
        array, zero);
}

/// Knows the zero of each type. For a struct it puts a function after the definition.
class Zeros {
public:
    Zeros(const GlslTokens& tokens, Code& code, const OwnNames& own)
        : code_(code), own_(own), types_(aliases_of(tokens, is_value_type)) {
        int depth = 0;
        for (std::size_t at = 0; at < code.size(); ++at) {
            depth += (code[at] == "{") - (code[at] == "}");
            if (code[at] != "struct" || code[at + 2] != "{") continue;
            if (depth > 0 || !add_struct(at + 1)) unfit_.insert(code[at + 1].text);
        }
        std::erase_if(types_, [&](const std::string& name) { return unfit_.contains(name); });
    }

    /// The shader's own types that have a zero.
    const Names& types() const { return types_; }

    std::string of(const std::string& type) const {
        return is_value_type(type) || own_.is_macro(type) ? type + "(0)"
                                                          : "vitrine_zero_" + type + "()";
    }

private:
    bool add_struct(std::size_t name_at) {
        const Token& name = code_[name_at];
        std::string statements;
        std::size_t at = name_at + 2;
        for (; at < code_.size() && code_[at] != "}"; ++at) {
            if (is_among(code_[at].text, "lowp mediump highp")) ++at;
            const Token& type = code_[at];
            if (!is_value_type(type.text) && !types_.contains(type.text)) return false;
            do {
                if (!code_[at + 1].is_word() || !is_among(code_[at + 2].text, ", ; ["))
                    return false;
                if (code_[at + 1].conditions == name.conditions) statements += clear(type, at + 1);
                at = code_.end_of_expression(at + 1);
            } while (code_[at] == ",");
        }
        if (code_[at + 1] != ";" || own_.is_macro(name.text)) return false;
        // The function stands before the author's semicolon, so a last prototype takes that.
        code_[at + 1].before += fmt::format(
            "; {0} {1} {{ {0} vitrine_s; {2}return vitrine_s; }} void vitrine_after_{3}()",
            own_.as_variable(name.text), of(name.text), statements, name_at);
        types_.insert(name.text);
        return true;
    }

    std::string clear(const Token& type, std::size_t member_at) {
        const std::string member = "vitrine_s." + own_.as_variable(code_[member_at].text);
        const std::string zero = of(type.text);
        return (code_[member_at + 1] == "[" ? clearing_loop(member, zero) : member + " = " + zero) +
               "; ";
    }

    Code& code_;
    const OwnNames& own_;
    Names types_;
    Names unfit_;
};

void clear_array(Code& code, const Variable& array, const std::string& loop) {
    const std::size_t bracket = code.end_of_expression(array.at + 2);
    const bool sized_and_bare = bracket > array.at + 2 && bracket + 1 == array.end;
    std::size_t end = array.end;
    while (code[end] == ",") {
        end = code.end_of_expression(end + 1);
    }
    if (!sized_and_bare || code[end] != ";" || code[array.begin - 1] == "(") return;
    code[end].before += array.global ? fmt::format(
                                           "; int vitrine_clear_{0}() {{ {1}; return 0; }} "
                                           "int vitrine_cleared_{0} = vitrine_clear_{0}()",
                                           array.at, loop)
                                     : "; " + loop;
}

/// A function that adds to its `out` parameter then starts from the caller's zero. A prototype must
/// match its definition, and either may stand in a macro, which only the tokens hold.
void make_outputs_readable(auto& words) {
    for (std::size_t at = 1; at + 1 < words.size(); ++at) {
        if (words[at] == "out" && is_among(words[at - 1].text, "( ,") && words[at + 1].is_word())
            words[at].text = "inout";
    }
}

}  // namespace

void start_at_zero(GlslTokens& tokens, Code& code, const std::vector<Variable>& variables,
                   const OwnNames& own) {
    const Zeros zeros(tokens, code, own);
    const auto start = [&](const Variable& variable) {
        if (!variable.storage.empty() || variable.initialized) return;
        const std::string zero = zeros.of(variable.type);
        if (variable.array) {
            clear_array(code, variable, clearing_loop(own.as_variable(variable.name), zero));
        } else {
            code[variable.end].before.insert(0, " = " + zero);
        }
    };
    for (const Variable& variable : variables) {
        if (is_value_type(variable.type)) start(variable);
    }
    for (const Variable& variable : find_variables(code, zeros.types())) {
        if (!is_builtin_type(variable.type)) start(variable);
    }
    make_outputs_readable(code);
    make_outputs_readable(tokens);
}

}  // namespace vitrine
