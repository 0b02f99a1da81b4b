#include "loaders/shader/own_names.hpp"

#include "loaders/shader/builtins.hpp"

namespace vitrine {
namespace {

/// Reserved by some version or driver, and of no use in a shader that could run here.
constexpr std::string_view idle_keywords =
    "sample filter input output active common partition patch buffer shared resource superp half "
    "fixed long short class union enum template this packed inline noinline public static extern "
    "external interface namespace using cast sizeof goto asm typedef unsigned volatile coherent "
    "restrict readonly writeonly subroutine row_major";

/// Keywords today, and ordinary names in an older shader that declares them.
constexpr std::string_view newer_keywords =
    "smooth flat noperspective centroid layout switch case default precision precise double uint "
    "uvec2 uvec3 "
    "uvec4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4";

}  // namespace

OwnNames::OwnNames(const ShaderDeclaration& shader) {
    for (const ParamSpec& param : shader.info.params) {
        variables_.insert(param.id);
    }
    for (const BufferSpec& buffer : shader.buffers) {
        variables_.insert(buffer.name);
    }
    for (const ImportedImage& image : shader.imports) {
        variables_.insert(image.name);
    }
    inputs_ = declared_ = variables_;
}

void OwnNames::add(GlslTokens& stage) {
    for (std::size_t at = 0; at + 2 < stage.size(); ++at) {
        if (stage[at + 1] == "(") called_.insert(stage[at].text);
        if (directive_at(stage, at) == "define") macros_.insert(stage[at + 2].text);
    }
    Code code(stage);
    for (const Variable& variable : find_variables(code)) {
        variables_.insert(variable.name);
        declared_.insert(variable.name);
    }
    for (std::size_t at = 1; at < code.size(); ++at) {
        const std::string& type = code[at - 1].text;
        if (!code[at].is_word() || !(is_builtin_type(type) || is_among(type, "void struct")))
            continue;
        declared_.insert(code[at].text);
        if (type != "struct" && code[at + 1] != "(") variables_.insert(code[at].text);
    }
    // Shaders in ISF 1 declare this one themselves, and mean the host's.
    declared_.erase("vv_FragNormCoord");
}

std::string OwnNames::as_function(const std::string& word) const {
    const bool keyword =
        is_among(word, idle_keywords) || (is_among(word, newer_keywords) && declares(word));
    return keyword ? std::string(escape_prefix) + word : word;
}

std::string OwnNames::as_variable(const std::string& word) const {
    // Some drivers let `mix(a, b, mix)` pass. In the language, the variable hides the function.
    const bool hides = variables_.contains(word) && called_.contains(word) && !is_macro(word) &&
                       (is_builtin_function(word) || inputs_.contains(word));
    return hides ? std::string(escape_prefix) + word : as_function(word);
}

}  // namespace vitrine
