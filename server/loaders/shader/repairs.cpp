#include "loaders/shader/repairs.hpp"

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

/// Follows code token by token, to tell where a call of a function of ours would be refused.
class ConstantPlaces {
public:
    void pass(const Token& token) {
        if (is_among(token.text, "const case")) declaring_ = true;
        if (is_among(token.text, "; {")) declaring_ = false;
        indexing_ += (token == "[") - (token == "]");
        depth_ += (token == "{") - (token == "}");
    }

    /// An array's size must be a constant too, and an index may as well be one.
    bool needs_constant() const { return declaring_ || indexing_ > 0; }
    bool in_function() const { return depth_ > 0; }

private:
    bool declaring_ = false;
    int indexing_ = 0;
    int depth_ = 0;
};

/// Wraps the operand at `at`, if it is a name, with any members, or stands in brackets.
void guard_divisor(Code& code, std::size_t at, const OwnNames& own) {
    const bool bracketed = code[at] == "(";
    std::size_t last = bracketed ? code.end_of_expression(at + 1) : at;
    while (!bracketed && code[last + 1] == "." && code[last + 2].is_word() &&
           !own.is_macro(code[last + 2].text)) {
        last += 2;
    }
    Token& next = code[last + 1];
    if (is_among(next.text, "( . [") || (is_among(next.text, "+ -") && code[last + 2] == next.text))
        return;
    if (bracketed && code[last] == ")") {
        code[at].before += "vitrine_divisor";
    } else if (code[at].is_word() && !own.is_macro(code[at].text) && !next.first) {
        code[at].before += "vitrine_divisor(";
        next.before.insert(0, ")");
    }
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
        const std::string directive(directive_at(tokens, at));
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
        // This slip counts only where no #if leaves it out, but Mesa takes it for #else.
        if (directive == "elseif") tokens[at + 1].text = "error write #elif for #elseif";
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

void spell_out_structs(GlslTokens& tokens) {
    const Names macros = aliases_of(tokens, [](std::string_view word) { return word == "struct"; });
    Code code(tokens);
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (macros.contains(code[at].text) && (code[at + 1] == "{" || code[at + 2] == "{"))
            code[at].text = "struct";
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

void allow_negative_bases(Code& code) {
    ConstantPlaces place;
    for (std::size_t at = 0; at < code.size(); ++at) {
        place.pass(code[at]);
        if (code[at] != "pow" || code[at + 1] != "(") continue;
        const std::size_t comma = code.end_of_expression(at + 2);
        const Token& exponent = code[comma + 1];
        if (code[comma] != "," || exponent.kind != Token::Kind::Number || code[comma + 2] != ")")
            continue;
        const std::size_t fraction = exponent.text.find_first_not_of("0123456789");
        if (exponent.text.find_first_not_of(".0f", fraction) == std::string::npos) {
            code[at].text = place.needs_constant() ? "vitrine_constant_pow" : "vitrine_whole_pow";
        }
    }
}

void allow_zero_divisors(Code& code, const OwnNames& own) {
    const bool own_smoothstep = own.declares("smoothstep") || own.is_macro("smoothstep");
    ConstantPlaces place;
    for (std::size_t at = 0; at < code.size(); ++at) {
        place.pass(code[at]);
        // A macro may stand for `const`, so all that is global is left alone.
        if (place.needs_constant() || !place.in_function()) continue;
        if (code[at] == "/") guard_divisor(code, at + 1, own);
        if (code[at] == "smoothstep" && !own_smoothstep) code[at].text = "vitrine_smoothstep";
    }
}

}  // namespace vitrine
