#include "loaders/shader/other_hosts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "loaders/shader/uniform_controls.hpp"

namespace vitrine {
namespace {

constexpr std::string_view last_frame_samplers = "backbuffer bb texPreviousFrame";
constexpr std::string_view bonzomatic_images = "computeTex computeTexBack";

constexpr std::pair<std::string_view, AudioInput::Layout> spectrum_samplers[] = {
    {"texFFT", AudioInput::Layout::Line},
    {"texFFTSmoothed", AudioInput::Layout::SmoothedLine},
    {"texFFTIntegrated", AudioInput::Layout::SummedLine},
};

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        lines.push_back(line);
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    }
    return lines;
}

/// From `uniform float size; // = 0.5`, or `uniform float size /* = 0.5 */;`.
Numbers commented_default(std::string_view line, std::string_view name) {
    std::size_t at = line.find(name, line.find("uniform") + std::string_view("uniform").size());
    at = line.find('=', line.find('/', at));
    if (at == std::string_view::npos) return {};
    const std::string_view value = line.substr(at + 1);
    return numbers_in(value.substr(0, value.find_first_of(";/*)")));
}

bool is_global_definition(Code& code, std::size_t at) {
    if (code[at - 1] != "void" || code[at + 1] != "(" || code[at].conditions > 0) return false;
    std::size_t close = code.end_of_expression(at + 2);
    if (code[close] == ",") close = code.end_of_expression(close + 1);
    return code[close + 1] == "{";
}

void refuse_pasted_tabs(const ShaderSource& source, Code& code) {
    const GlslTokens& tokens = source.tokens;
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        if (directive_at(tokens, at) == "define" && tokens[at + 2] == "mainImage") return;
    }
    int definitions = 0;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at] != "mainImage" || !is_global_definition(code, at) || ++definitions < 2)
            continue;
        source.refuse_at(code[at],
                         "a second mainImage: Buffer tabs cannot be pasted into one file, which "
                         "loses their channels. Use the shader's JSON export");
    }
}

}  // namespace

bool is_for_bonzomatic(const Names& words) {
    return std::ranges::any_of(std::array{"fGlobalTime", "v2Resolution", "texFFT", "computeTex"},
                               [&](const char* name) { return words.contains(name); });
}

bool add_host_sampler(const Variable& uniform, ShaderDeclaration& shader, PassSpec& pass) {
    const std::string& name = uniform.name;
    for (const auto& [sampler, layout] : spectrum_samplers) {
        if (name != sampler || uniform.type != "sampler1D") continue;
        if (std::ranges::count(shader.audio, name, &AudioInput::name) == 0)
            shader.audio.push_back({name, true, 1024, layout});
        shader.info.stateful |= layout != AudioInput::Layout::Line;
        return true;
    }
    if (uniform.type != "sampler2D") return false;
    if (name == "texNoise" && !shader.info.param(name)) {
        add_control({name, uniform.type}, shader);
        if (shader.info.param(name)) shader.info.params.back().initial = std::string("@noise");
        return true;
    }
    if (!is_among(name, last_frame_samplers)) return false;
    if (pass.buffer < 0) {
        pass.buffer = static_cast<int>(shader.buffers.size());
        shader.buffers.push_back({.name = name, .persistent = true});
        // These shaders keep what they like in the alpha.
        shader.opaque = true;
    }
    pass.channels.push_back({.name = name, .image = shader.buffers[pass.buffer].name});
    return true;
}

ShaderDeclaration declare_gl_transition(std::string_view text, Code& code,
                                        const std::vector<Variable>& variables) {
    ShaderDeclaration shader{.dialect = Dialect::GlTransition};
    shader.info.kind = EffectKind::Transition;
    add_control({std::string(transition_start), "sampler2D"}, shader);
    add_control({std::string(transition_end), "sampler2D"}, shader);
    add_control({.name = std::string(transition_progress), .type = "float", .range = {{0, 1}}},
                shader);
    const std::vector<std::string_view> lines = lines_of(text);
    for (const Variable& variable : variables) {
        if (variable.storage != "uniform" || variable.array || variable.initialized) continue;
        UniformControl uniform{variable.name, variable.type};
        const Token& name = code[variable.at];
        if (name.file == 0 && name.line <= std::ssize(lines))
            uniform.initial = commented_default(lines[name.line - 1], variable.name);
        add_control(uniform, shader);
    }
    shader.passes.emplace_back();
    return shader;
}

void refuse_other_hosts(const ShaderSource& source, Code& code, bool has_entry) {
    refuse_pasted_tabs(source, code);
    bool has_function = has_entry;
    for (std::size_t at = 0; at < code.size(); ++at) {
        const Token& token = code[at];
        has_function |= (token == "void" || is_value_type(token.text)) && code[at + 2] == "(" &&
                        code[at + 1].is_word();
        if (token == "in" && code[at + 1] == "VertexData" && code[at + 2] == "{") {
            source.refuse_at(token,
                             "this is KodeLife's VertexData, which Vitrine does not give. Use "
                             "gl_FragCoord.xy / resolution in place of its v_texcoord");
        }
        if (!has_function && (token == "FC" || token == "gl_FragCoord" ||
                              (token == "o" && is_among(code[at + 1].text, "= + .")))) {
            source.refuse_at(token,
                             "it has no function main or mainImage. If it is from one of twigl's "
                             "geek modes, which Vitrine does not read, write it in classic mode");
        }
        if (is_among(token.text, bonzomatic_images) && code[at + 1] == "[" &&
            code[at - 1] != "uimage2D" && token.conditions == 0) {
            source.refuse_at(
                token,
                fmt::format("it uses Bonzomatic's {}, which Vitrine does not give", token.text));
        }
    }
}

void drop_unused_images(Code& code) {
    std::size_t statement = 0;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (is_among(code[at - 1].text, "; { }")) statement = at;
        if (code[at] != "uimage2D") continue;
        const std::size_t end = code.end_of_expression(at);
        if (is_among(code[end - 1].text, bonzomatic_images) ||
            is_among(code[at + 1].text, bonzomatic_images)) {
            code.erase(statement, end + 1);
            statement = end + 1;
        }
    }
}

}  // namespace vitrine
