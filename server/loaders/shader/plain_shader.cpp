#include "loaders/shader/plain_shader.hpp"

#include <algorithm>

#include "base/problem.hpp"
#include "loaders/shader/automatic.hpp"
#include "loaders/shader/outline.hpp"

namespace vitrine {
namespace {

void add_control(const std::string& name, const std::string& type, ShaderDeclaration& shader) {
    if (shader.info.param(name) || shader.info.params.size() > max_params) return;
    ParamSpec param{.id = name, .initial = 0.0};
    if (type == "float" || type == "int") {
        param.type = type == "float" ? ParamType::Float : ParamType::Int;
        param.bounded = false;
    } else if (type == "bool") {
        param.type = ParamType::Bool;
        param.initial = false;
    } else if (type == "vec2") {
        param.type = ParamType::Point;
        param.initial = Numbers{0, 0};
        param.bounded = false;
    } else if (type == "vec3" || type == "vec4") {
        param.type = ParamType::Color;
        param.initial = Numbers{0, 0, 0, 1};
    } else if (type == "sampler2D") {
        param.type = ParamType::Image;
        param.initial = std::string(placeholder_image);
    } else if (type == "samplerCube") {
        param.type = ParamType::Environment;
        param.initial = std::string(placeholder_environment);
    } else {
        return;
    }
    if (name.starts_with("u_")) param.label = label_from_id(name.substr(2));
    shader.add(std::move(param), {.glsl_type = type});
}

/// glslViewer draws u_buffer0 by running the shader with BUFFER_0 defined. Returns false for a
/// uniform of any other kind.
bool add_viewer_buffer(const std::string& name, ShaderDeclaration& shader) {
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    const std::string stem = name.substr(0, digits);
    if (digits == name.size() || (stem != "u_buffer" && stem != "u_doubleBuffer")) return false;
    if (std::ranges::count(shader.buffers, name, &BufferSpec::name) > 0) return true;
    if (shader.passes.size() + 1 == max_passes) {
        throw Problem(Cause::TooLarge,
                      "it has more than " + std::to_string(max_passes) + " passes");
    }
    const std::string macro = stem == "u_buffer" ? "BUFFER_" : "DOUBLE_BUFFER_";
    shader.passes.push_back({static_cast<int>(shader.buffers.size()), macro + name.substr(digits)});
    shader.buffers.push_back({.name = name, .persistent = true, .floating = true});
    return true;
}

void add_uniforms(const std::vector<Variable>& variables, ShaderDeclaration& shader) {
    for (const Variable& variable : variables) {
        const std::string& name = variable.name;
        if (variable.storage != "uniform" || variable.array || variable.initialized) continue;
        if (find_automatic_uniform(name) || add_viewer_buffer(name, shader)) continue;
        if (variable.type == "vec2" && name.ends_with("Resolution")) continue;
        add_control(name, variable.type, shader);
    }
    std::ranges::stable_sort(shader.passes, {}, &PassSpec::macro);
    shader.passes.emplace_back();
}

[[noreturn]] void refuse_without_entry(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        throw Problem(Cause::Malformed, "it is saved as UTF-16; save it as UTF-8");
    }
    throw Problem(Cause::Malformed, "it has no ISF header, and no function main or mainImage");
}

}  // namespace

ShaderDeclaration declare_plain_shader(const EffectFiles& files) {
    ShaderSource source = source_of(files, files.path);
    Code code(source.tokens);
    const std::vector<Variable> variables = find_variables(code);
    // Most files declare u_mouse from habit, and never read it.
    const auto uses = [&](std::string_view name) {
        return std::ranges::count(source.tokens, name, &Token::text) >
               std::ranges::count(variables, name, &Variable::name);
    };
    // Very short Shadertoy shaders define mainImage as a macro.
    const bool has_main = defines_function(code, "main");
    if (!has_main && !uses("mainImage")) refuse_without_entry(files.bytes);
    if (uses("isf_FragNormCoord") || uses("RENDERSIZE")) {
        throw Problem(Cause::Malformed,
                      "it uses ISF's names but has no ISF header, a comment that holds a JSON "
                      "object: /*{ \"INPUTS\": [] }*/");
    }

    ShaderDeclaration shader;
    shader.dialect = has_main ? Dialect::GlslViewer : Dialect::Shadertoy;
    add_uniforms(variables, shader);
    for (int channel = 0; channel < shadertoy_channels; ++channel) {
        const std::string name = "iChannel" + std::to_string(channel);
        if (uses(name)) add_control(name, "sampler2D", shader);
    }
    const bool sandbox_mouse = std::ranges::any_of(variables, [](const Variable& variable) {
        return variable.storage == "uniform" && variable.name == "mouse";
    });
    shader.info.uses_pointer =
        uses("iMouse") || uses("u_mouse") || (sandbox_mouse && uses("mouse"));
    shader.info.stateful = uses("iFrame") || uses("u_frame");
    shader.info.covers = !uses("discard");
    return shader;
}

ShaderSource source_of(const EffectFiles& files, const std::string& path) {
    const FindFile find = [&](const std::string& name) {
        const auto found = files.companions.find(name);
        return found == files.companions.end() ? nullptr : &found->second;
    };
    return read_source(path, path == files.path ? files.bytes : files.companions.at(path), find);
}

}  // namespace vitrine
