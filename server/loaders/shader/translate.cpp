#include "loaders/shader/translate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "loaders/shader/builtins.hpp"
#include "loaders/shader/directives.hpp"
#include "loaders/shader/other_hosts.hpp"
#include "loaders/shader/plain_shader.hpp"
#include "loaders/shader/provided.hpp"
#include "loaders/shader/repairs.hpp"
#include "loaders/shader/vertex_stage.hpp"
#include "loaders/shader/zero_start.hpp"
#include "shader_prelude.hpp"

namespace vitrine {
namespace {

/// Makes the shader's own `out vec4` an ordinary variable, and returns its name if it has one.
std::string adopt_output(Code& code, const std::vector<Variable>& variables) {
    std::string name;
    for (const Variable& output : variables) {
        if (!output.global || output.storage != "out" || output.type != "vec4" || !output.alone ||
            output.array) {
            continue;
        }
        if (name.empty()) name = output.name;
        if (output.name == name) code.erase(output.begin, output.end + 1);
    }
    return name;
}

std::string print_source(const ShaderSource& source, SourceNames& names) {
    const GlslTokens& tokens = source.tokens;
    std::string text;
    Names macros{"HW_PERFORMANCE", "MODEL_VERTEX_TEXCOORD", "PLATFORM_LINUX"};
    std::string run;
    const Token* run_start = nullptr;
    const auto end_run = [&] {
        if (run_start) text += names.numbered(source.paths[run_start->file], run_start->line, run);
        run.clear();
        run_start = nullptr;
    };
    int line = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        // Some drivers let a macro be defined a second time.
        if (directive_at(tokens, at) == "define" && at + 2 < tokens.size() &&
            !macros.insert(tokens[at + 2].text).second) {
            end_run();
            text += names.numbered(source.paths[token.file], token.line,
                                   "#undef " + tokens[at + 2].text);
        }
        // A branch that is not taken loses the #line directives inside it.
        const bool after_directive = token.first && at > 0 && tokens[at - 1].directive;
        if (!run_start || token.file != run_start->file || after_directive) {
            end_run();
            run_start = &token;
            line = token.line;
        } else if (token.line > line && (token.first || !token.directive)) {
            run.append(token.line - line, '\n');
            line = token.line;
        } else if (token.spaced || (token.is_word() && is_among(tokens[at - 1].text, "+ -"))) {
            // Mesa would join a sign to that of a macro's value, and make -- of them.
            run += ' ';
        }
        run += token.before;
        run += token.text;
    }
    end_run();
    return text;
}

/// Whether a macro named mainImage defines the function of that name, to wrap the author's own in
/// antialiasing or the like. Shadertoy's call comes before the code, and so does not expand it.
bool wraps_main_image(const GlslTokens& tokens) {
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        if (directive_at(tokens, at) != "define" || tokens[at + 2] != "mainImage") continue;
        for (std::size_t word = at + 3, end = next_line(tokens, at); word < end; ++word) {
            if (tokens[word] == "mainImage") return true;
        }
    }
    return false;
}

/// The body of the real `main`, which calls the author's.
std::string entry_point(Dialect dialect, const PassSpec& pass, bool vertex,
                        const std::string& output) {
    if (vertex) return "isf_vertShaderInit(); vitrine_main();";
    if (dialect == Dialect::GlTransition) return "vitrine_finish(transition(isf_FragNormCoord));";
    const char* call = dialect == Dialect::Shadertoy && !pass.has_main
                           ? "mainImage(vitrine_color[0], vitrine_pixel.xy)"
                           : "vitrine_main()";
    // Only one of the two is written, and which can hang on an #if.
    return fmt::format("{}; vitrine_finish(vitrine_color[0]{});", call,
                       output.empty() ? "" : " + " + output);
}

Translation::Stage translate_stage(ShaderSource source, const ShaderDeclaration& shader,
                                   const PassSpec& pass, bool vertex, const OwnNames& own,
                                   SourceNames& names) {
    GlslTokens& tokens = source.tokens;
    const std::string keyboard = keyboard_at_rest(tokens);
    Translation::Stage stage{.head = lift_directives(tokens)};
    stage.head += vertex ? "#define VITRINE_VERTEX\n" : "";
    stage.head += shader.opaque ? "#define VITRINE_OPAQUE\n" : "";
    if (shader.dialect == Dialect::GlslViewer) {
        stage.head += "#define MODEL_VERTEX_TEXCOORD v_texcoord\n#define PLATFORM_LINUX\n";
    }

    if (shader.exported) answer_as_webgl(tokens);
    // Shadertoy shows no alpha, and a premultiplied image is what one looks like over black.
    if (shader.dialect != Dialect::Shadertoy) straighten_lookups(shader, tokens);
    if (shader.dialect == Dialect::Shadertoy) allow_directions(pass, tokens, own);
    name_image_sizes(shader, tokens);
    Code code(tokens);
    drop_unused_images(code);
    const std::vector<Variable> variables = find_variables(code);
    Names mentions = source.words();
    if (shader.dialect == Dialect::GlTransition)
        mentions.insert({std::string(transition_start), std::string(transition_end)});
    const std::string uniforms = declare_uniforms(shader, pass, mentions, own, code, variables);
    const std::string output = vertex ? "" : own.as_variable(adopt_output(code, variables));
    complete_mouse(shader, code, variables);
    if (vertex) feed_vertex_inputs(code, variables);
    if (!own.is_macro("pow") && !defines_function(code, "pow")) allow_negative_bases(code);
    if (shader.dialect == Dialect::Shadertoy && !vertex) allow_zero_divisors(code, own);
    start_at_zero(tokens, code, variables, own);
    const std::string builtins = keep_builtin_overloads(code);
    modernize_words(tokens, own, vertex);

    std::string prelude(shader_prelude::before_glsl.bytes());
    if (shader.dialect == Dialect::Shadertoy && !vertex)
        prelude += shader_prelude::shadertoy_glsl.bytes();
    if (shader.madmapper) prelude += shader_prelude::madmapper_glsl.bytes();
    prelude += builtins + uniforms;
    if (shader.dialect == Dialect::GlTransition && !vertex)
        prelude += shader_prelude::gl_transition_glsl.bytes();
    prelude += keyboard;
    if (!output.empty()) prelude += "vec4 " + output + " = vec4(0.0);\n";
    stage.body = names.numbered("(Vitrine's prelude)", 1, prelude);
    stage.body += print_source(source, names);
    if (wraps_main_image(tokens)) stage.body += "\n#undef mainImage\n";
    // A missing brace or entry point is then reported at the file's end.
    const bool ends_in_own_file = !tokens.empty() && tokens.back().file == 0;
    stage.body +=
        names.numbered(source.paths.front(), ends_in_own_file ? tokens.back().line : 1,
                       "void main() { " + entry_point(shader.dialect, pass, vertex, output) + " }");
    return stage;
}

}  // namespace

Translation::Translation(const EffectFiles& files, const ShaderDeclaration& shader, bool part,
                         std::size_t pass)
    : path_(files.path), shader_(shader), pass_(pass) {
    const PassSpec& spec = shader.passes[pass];
    ShaderSource fragment = source_of(files, spec);
    const auto paths = vertex_shader_paths(files.path);
    const auto path = std::ranges::find_if(
        paths, [&](const std::string& name) { return files.companions.contains(name); });
    own_vertex_shader_ = shader.dialect == Dialect::Isf && path != paths.end();
    ShaderSource vertex =
        own_vertex_shader_
            ? source_of(files, *path)
            : ShaderSource{{files.path}, tokenize(plain_vertex_shader(fragment.tokens, unfed_))};

    OwnNames own(shader);
    for (GlslTokens* tokens : {&vertex.tokens, &fragment.tokens}) {
        spell_out_structs(*tokens);
        own.add(*tokens);
    }
    vertex_ = translate_stage(std::move(vertex), shader, spec, true, own, names_);
    fragment_ = translate_stage(std::move(fragment), shader, spec, false, own, names_);
    if (part) fragment_.head += "#define VITRINE_PART\n";
}

std::string Translation::of_pass(std::size_t pass) const {
    const PassSpec& spec = shader_.passes[pass];
    std::string text = fmt::format("#define VITRINE_PASS {}\n", pass);
    if (spec.buffer >= 0) text += "#define VITRINE_INTO_BUFFER\n";
    if (own_vertex_shader_) text += "#define VITRINE_QUAD\n";
    if (!spec.macro.empty()) text += "#define " + spec.macro + "\n";
    return text;
}

std::string Translation::in_own_words(std::string message) const {
    const std::pair<std::string_view, std::string_view> words[] = {
        {escape_prefix, ""},
        {"vitrine_main", "main"},
        {"vitrine_whole_pow", "pow"},
        {"vitrine_smoothstep", "smoothstep"},
        {"vitrine_divisor", "/"},
        {"vitrine_textureLod", "textureLod"},
        {"vitrine_texture", shader_.dialect == Dialect::Shadertoy ? "texture" : "texture2D"}};
    for (const auto& [ours, theirs] : words) {
        for (std::size_t at = 0; (at = message.find(ours, at)) != std::string::npos;) {
            message.replace(at, ours.size(), theirs);
        }
    }
    // The linker names no place.
    const std::vector<PassText>& texts = shader_.passes[pass_].texts;
    if (message.starts_with("error"))
        message.insert(0, (texts.empty() ? path_ : texts.back().place) + ": ");
    const Names words_in_message = ShaderSource{{}, tokenize(message)}.words();
    for (const std::string& name : unfed_) {
        if (!words_in_message.contains(name)) continue;
        return fmt::format("{}\n{} must come from a vertex shader, but there is no {}", message,
                           name, vertex_shader_paths(path_)[0]);
    }
    return message;
}

}  // namespace vitrine
