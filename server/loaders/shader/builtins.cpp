#include "loaders/shader/builtins.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <sstream>

namespace vitrine {
namespace {

struct BuiltinForms {
    std::string_view names;
    /// The result's type, then the parameters'. G is float or any vector, V a vector, I the integer
    /// type of G's size, B the bool one, and M a square matrix.
    std::string_view types;
};

constexpr BuiltinForms builtin_forms[] = {
    {"radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh", "G G"},
    {"exp log exp2 log2 sqrt inversesqrt abs sign floor trunc round ceil fract normalize", "G G"},
    {"atan pow mod min max step reflect", "G G G"},
    {"mod min max", "V V float"},
    {"abs sign", "I I"},
    {"min max", "I I I"},
    {"clamp", "I I I I"},
    {"clamp mix smoothstep faceforward", "G G G G"},
    {"clamp", "V V float float"},
    {"mix", "V V V float"},
    {"mix", "G G G B"},
    {"step", "V float V"},
    {"smoothstep", "V float float V"},
    {"length", "float G"},
    {"distance dot", "float G G"},
    {"cross", "vec3 vec3 vec3"},
    {"refract", "G G G float"},
    {"isnan isinf", "B G"},
    {"transpose inverse", "M M"},
    {"determinant", "float M"},
    {"texture", "vec4 sampler2D vec2"},
    {"texture", "vec4 samplerCube vec3"},
};

using Types = std::vector<std::string>;

/// Empty if the pattern has no form of this size.
Types types_of_size(std::string_view pattern, int size) {
    Types types;
    std::istringstream words{std::string(pattern)};
    for (std::string word; words >> word;) {
        const std::string digit = std::to_string(size);
        if (size == 1 && (word == "V" || word == "M")) return {};
        if (word == "G" || word == "V") word = size == 1 ? "float" : "vec" + digit;
        if (word == "I") word = size == 1 ? "int" : "ivec" + digit;
        if (word == "B") word = size == 1 ? "bool" : "bvec" + digit;
        if (word == "M") word = "mat" + digit;
        types.push_back(word);
    }
    return types;
}

/// `at` is the opening bracket.
Types parameter_types(Code& code, std::size_t at) {
    Types types;
    do {
        ++at;
        while (is_among(code[at].text, "const in out inout lowp mediump highp")) {
            ++at;
        }
        types.push_back(code[at].text);
        at = code.end_of_expression(at);
    } while (code[at] == ",");
    return types;
}

std::string forwarding(const Types& types, std::string_view name, std::string_view callee) {
    std::string parameters;
    std::string arguments;
    for (std::size_t i = 1; i < types.size(); ++i) {
        const char* comma = i > 1 ? ", " : "";
        parameters += fmt::format("{}{} vitrine_{}", comma, types[i], i);
        arguments += fmt::format("{}vitrine_{}", comma, i);
    }
    return fmt::format("{} {}({}) {{ return {}({}); }} ", types[0], name, parameters, callee,
                       arguments);
}

struct OwnFunction {
    std::size_t begin = 0;  ///< of its first declaration
    std::set<Types> forms;  ///< by their parameters
};

std::map<std::string, OwnFunction> functions_named_like_builtins(Code& code) {
    std::map<std::string, OwnFunction> functions;
    for (std::size_t at = 1; at < code.size(); ++at) {
        const Token& type = code[at - 1];
        if (code[at + 1] != "(" || !(type == "void" || is_value_type(type.text)) ||
            !is_builtin_function(code[at].text)) {
            continue;
        }
        const std::size_t begin = at - (is_among(code[at - 2].text, "lowp mediump highp") ? 2 : 1);
        functions.try_emplace(code[at].text, OwnFunction{begin})
            .first->second.forms.insert(parameter_types(code, at + 1));
    }
    return functions;
}

}  // namespace

bool is_builtin_function(std::string_view name) {
    for (const BuiltinForms& forms : builtin_forms) {
        if (is_among(name, forms.names)) return true;
    }
    return false;
}

std::string keep_builtin_overloads(Code& code) {
    std::string originals;
    for (auto& [name, function] : functions_named_like_builtins(code)) {
        const std::string original = "vitrine_builtin_" + name;
        for (const BuiltinForms& forms : builtin_forms) {
            for (int size = 1; size <= 4 && is_among(name, forms.names); ++size) {
                const Types types = types_of_size(forms.types, size);
                if (types.empty() ||
                    !function.forms.emplace(types.begin() + 1, types.end()).second) {
                    continue;
                }
                originals += forwarding(types, original, name) + "\n";
                code[function.begin].before += forwarding(types, name, original);
            }
        }
    }
    return originals;
}

}  // namespace vitrine
