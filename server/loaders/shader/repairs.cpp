#include "loaders/shader/repairs.hpp"

#include <fmt/format.h>

#include <map>

#include "loaders/shader/directives.hpp"

namespace vitrine {
namespace {

const std::map<std::string_view, std::string_view>& older_words() {
    static const std::map<std::string_view, std::string_view> words{
        {"main", "vitrine_main"},
        {"attribute", "in"},
        {"gl_FragColor", "vitrine_color[0]"},
        {"gl_FragData", "vitrine_color"},
        {"gl_FragCoord", "vitrine_pixel"},
        {"gl_FragDepthEXT", "gl_FragDepth"},
        {"gl_TexCoord", "vitrine_coordinates"},
        {"gl_MultiTexCoord0", "vitrine_coordinates[0]"},
        {"gl_Vertex", "vitrine_corner()"},
        {"VERTEXDATA", "vec4(vitrine_coordinates[0].xy * RENDERSIZE, 0.0, 1.0)"},
        {"gl_ModelViewProjectionMatrix", "mat4(1.0)"},
        {"vv_FragNormCoord", "isf_FragNormCoord"},
        {"vv_vertShaderInit", "isf_vertShaderInit"},
        {"isf_FragCoord", "floor(isf_FragNormCoord * RENDERSIZE)"},
        {"sampler2DRect", "sampler2D"},
        {"texture2D", "vitrine_texture"},
        {"textureCube", "vitrine_texture"},
        {"texture2DRect", "IMG_PIXEL"},
        {"texture2DProj", "textureProj"},
        {"texture2DLod", "textureLod"},
        {"texture2DLodEXT", "textureLod"},
        {"textureCubeLod", "textureLod"},
        {"textureCubeLodEXT", "textureLod"},
        {"texture2DGradEXT", "textureGrad"},
        {"textureCubeGradEXT", "textureGrad"},
        {"ftransform", "vitrine_corner"},
        // What these extensions bring is always there.
        {"GL_OES_standard_derivatives", "VITRINE"},
        {"GL_EXT_shader_texture_lod", "VITRINE"},
    };
    return words;
}

/// Its size may be any constant expression, so a loop after its declaration does the work.
void clear_array(Code& code, const Variable& array, const std::string& name) {
    const std::size_t bracket = code.end_of_expression(array.at + 2);
    const bool sized_and_bare = bracket > array.at + 2 && bracket + 1 == array.end;
    std::size_t end = array.end;
    while (code[end] == ",") {
        end = code.end_of_expression(end + 1);
    }
    if (!sized_and_bare || code[end] != ";" || code[array.begin - 1] == "(") return;
    const std::string loop = fmt::format(
        "for (int vitrine_i = 0; vitrine_i < {0}.length(); ++vitrine_i) {0}[vitrine_i] = {1}(0)",
        name, array.type);
    code[end].before += array.global ? fmt::format(
                                           "; int vitrine_clear_{0}() {{ {1}; return 0; }} "
                                           "int vitrine_cleared_{0} = vitrine_clear_{0}()",
                                           array.at, loop)
                                     : "; " + loop;
}

}  // namespace

std::string lift_directives(GlslTokens& tokens) {
    std::string version = "330";
    // These allow what forgiving drivers always did: a constant that begins as any value, an int
    // returned for a float, and an int where an unsigned one belongs. The last is part of ES 3.00.
    std::string extensions =
        "#extension GL_ARB_shading_language_420pack : enable\n"
        "#extension GL_ARB_gpu_shader5 : enable\n"
        "#extension GL_ARB_shading_language_packing : enable\n";
    for (std::size_t at = 0; at < tokens.size();) {
        const std::string_view directive = directive_at(tokens, at);
        const std::size_t end = next_line(tokens, at);
        const bool lifted = is_among(directive, "version extension line") && at + 2 < end;
        if (lifted) {
            const std::string& argument = tokens[at + 2].text;
            if (is_among(argument, "400 410 420 430 440 450 460")) {
                if (directive == "version") version = argument;
            } else if (argument.starts_with("GL_ARB_")) {
                extensions += "#extension " + argument + " : enable\n";
            }
        }
        if (lifted || is_editor_directive(directive)) {
            for (; at < end; ++at) {
                tokens[at] = {.line = tokens[at].line, .file = tokens[at].file, .directive = true};
            }
        }
        at = end;
    }
    return "#version " + version + " core\n" + extensions;
}

void answer_as_webgl(GlslTokens& tokens) {
    for (Token& token : tokens) {
        if (is_among(token.text, "GL_ES GL_FRAGMENT_PRECISION_HIGH")) token.text = "VITRINE";
        if (token == "__VERSION__") token.text = "VITRINE_WEBGL_VERSION";
    }
}

void modernize_words(GlslTokens& tokens, const OwnNames& own, bool vertex) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        Token& token = tokens[at];
        if (!token.is_word()) continue;
        const bool states_precision = token == "precision" && at + 1 < tokens.size() &&
                                      is_among(tokens[at + 1].text, "lowp mediump highp");
        if (states_precision) continue;
        const auto older = older_words().find(token.text);
        if (token == "varying") {
            token.text = vertex ? "out" : "in";
        } else if (older != older_words().end() && (token == "main" || !own.declares(token.text))) {
            // A macro that stands in for an old name needs a plain name itself.
            const bool names_macro = at >= 2 && directive_at(tokens, at - 2) == "define";
            if (names_macro && older->second.find_first_of("([") != std::string_view::npos) {
                token.text.insert(0, escape_prefix);
            } else {
                token.text = older->second;
            }
        } else {
            const bool called = at + 1 < tokens.size() && tokens[at + 1] == "(";
            // As in `#define S smoothstep`.
            const bool aliased = at >= 3 && directive_at(tokens, at - 3) == "define" &&
                                 next_line(tokens, at) == at + 1 && own.calls(tokens[at - 1].text);
            token.text =
                called || aliased ? own.as_function(token.text) : own.as_variable(token.text);
        }
    }
}

void start_at_zero(Code& code, const std::vector<Variable>& variables, const OwnNames& own) {
    for (const Variable& variable : variables) {
        if (!variable.storage.empty() || variable.initialized || !is_value_type(variable.type))
            continue;
        if (variable.array) {
            clear_array(code, variable, own.as_variable(variable.name));
        } else {
            code[variable.end].before.insert(0, " = " + variable.type + "(0)");
        }
    }
    // A function that adds to its `out` parameter then starts from the caller's zero.
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at] == "out" && (code[at - 1] == "(" || code[at - 1] == ","))
            code[at].text = "inout";
    }
}

void allow_negative_bases(Code& code) {
    bool constant = false;
    int indexing = 0;
    for (std::size_t at = 0; at < code.size(); ++at) {
        // An array's size must be a constant too, and an index may as well be one.
        if (is_among(code[at].text, "const case")) constant = true;
        if (is_among(code[at].text, "; {")) constant = false;
        indexing += (code[at] == "[") - (code[at] == "]");
        if (code[at] != "pow" || code[at + 1] != "(") continue;
        const std::size_t comma = code.end_of_expression(at + 2);
        const Token& exponent = code[comma + 1];
        if (code[comma] != "," || exponent.kind != Token::Kind::Number || code[comma + 2] != ")")
            continue;
        const std::size_t fraction = exponent.text.find_first_not_of("0123456789");
        if (exponent.text.find_first_not_of(".0f", fraction) == std::string::npos) {
            code[at].text = constant || indexing > 0 ? "vitrine_constant_pow" : "vitrine_whole_pow";
        }
    }
}

}  // namespace vitrine
