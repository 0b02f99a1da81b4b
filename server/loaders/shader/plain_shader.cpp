#include "loaders/shader/plain_shader.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/problem.hpp"
#include "loaders/shader/automatic.hpp"
#include "loaders/shader/directives.hpp"
#include "loaders/shader/other_hosts.hpp"
#include "loaders/shader/outline.hpp"
#include "loaders/shader/pasted_channels.hpp"
#include "loaders/shader/shadertoy_inputs.hpp"
#include "loaders/shader/uniform_controls.hpp"
#include "store/shader_files.hpp"

namespace vitrine {
namespace {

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

/// How often each word occurs, less its declarations. Most files declare u_mouse from habit.
class Uses {
public:
    Uses(const GlslTokens& tokens, const std::vector<Variable>& variables) {
        for (const Token& token : tokens) {
            if (token.is_word()) ++counts_[token.text];
        }
        for (const Variable& variable : variables) {
            --counts_[variable.name];
        }
    }

    bool operator()(std::string_view name) const {
        const auto found = counts_.find(name);
        return found != counts_.end() && found->second > 0;
    }

private:
    std::unordered_map<std::string_view, int> counts_;
};

void add_uniforms(const std::vector<Variable>& variables, const Uses& uses, bool bonzomatic,
                  ShaderDeclaration& shader) {
    PassSpec last;
    for (const Variable& variable : variables) {
        const std::string& name = variable.name;
        if (variable.storage != "uniform" || variable.initialized) continue;
        if (find_automatic_uniform(name) || is_among(name, "iChannelResolution iChannelTime"))
            continue;
        if (variable.type == "vec2" && name.ends_with("Resolution") &&
            uses(name.substr(0, name.rfind('R'))))
            continue;
        if (!variable.array) {
            if (add_viewer_buffer(name, shader)) continue;
            if (uses(name) && add_host_sampler(variable, shader, last)) continue;
            // Bonzomatic's template declares all that it has.
            if (bonzomatic && !uses(name)) continue;
            if (variable.type != "vec2" || !name.ends_with("Resolution"))
                add_control({name, variable.type}, shader);
        }
        if (uses(name) && !is_among(variable.type, "sampler2D samplerCube"))
            shader.unknown_uniforms.push_back(name);
    }
    std::ranges::stable_sort(shader.passes, {}, &PassSpec::macro);
    shader.passes.push_back(std::move(last));
}

[[noreturn]] void refuse_without_entry(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        throw Problem(Cause::Malformed, "it is saved as UTF-16; save it as UTF-8");
    }
    throw Problem(Cause::Malformed, std::string(lacks_entry_point));
}

FindFile companion_finder(const EffectFiles& files) {
    return [&files](const std::string& name) {
        const auto found = files.companions.find(name);
        return found == files.companions.end() ? nullptr : &found->second;
    };
}

}  // namespace

ShaderDeclaration declare_plain_shader(const EffectFiles& files) {
    ShaderSource source = source_of(files, files.path);
    Code code(source.tokens);
    const std::vector<Variable> variables = find_variables(code);
    const Uses uses(source.tokens, variables);
    const bool has_main = defines_function(code, "main");
    // Very short Shadertoy shaders define mainImage as a macro.
    const bool has_entry = has_main || uses("mainImage");
    if (!has_entry && defines_function(code, "transition"))
        return declare_gl_transition(files.bytes, code, variables);
    refuse_other_hosts(source, code, has_entry);
    if (!has_entry) refuse_without_entry(files.bytes);
    if (has_editor_directives(source.tokens)) return declare_with_directives(files);
    if (uses("isf_FragNormCoord") || uses("RENDERSIZE")) {
        throw Problem(Cause::Malformed,
                      "it uses ISF's names but has no ISF header, a comment that holds a JSON "
                      "object: /*{ \"INPUTS\": [] }*/");
    }

    ShaderDeclaration shader;
    shader.dialect = has_main ? Dialect::GlslViewer : Dialect::Shadertoy;
    const bool bonzomatic = is_for_bonzomatic(source.words());
    shader.opaque = !has_main || bonzomatic;
    add_uniforms(variables, uses, bonzomatic, shader);
    for (int channel = 0; channel < shadertoy_channels; ++channel) {
        const std::string name = "iChannel" + std::to_string(channel);
        if (uses(name)) add_pasted_channel(name, source.tokens, shader, shader.passes.back());
    }
    const bool sandbox_mouse = std::ranges::any_of(variables, [](const Variable& variable) {
        return variable.storage == "uniform" && variable.name == "mouse";
    });
    shader.info.uses_pointer =
        uses("iMouse") || uses("u_mouse") || (sandbox_mouse && uses("mouse"));
    shader.info.stateful |= uses("iFrame") || uses("u_frame");
    shader.info.covers = !uses("discard");
    return shader;
}

ShaderSource source_of(const EffectFiles& files, const std::string& path) {
    return read_source(path, path == files.path ? files.bytes : files.companions.at(path),
                       companion_finder(files));
}

ShaderSource source_of(const EffectFiles& files, const PassSpec& pass) {
    if (pass.texts.empty()) return source_of(files, files.path);
    const auto read = [&](const PassText& text) {
        return read_source(text.place, text.code, companion_finder(files));
    };
    ShaderSource source = read(pass.texts.back());
    for (auto earlier = pass.texts.rbegin() + 1; earlier != pass.texts.rend(); ++earlier) {
        source.prepend(read(*earlier));
    }
    return source;
}

}  // namespace vitrine
