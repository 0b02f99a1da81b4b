#include "loaders/shader/provided.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "loaders/shader/automatic.hpp"

namespace vitrine {
namespace {

constexpr std::string_view lookup_functions =
    "IMG_PIXEL IMG_NORM_PIXEL IMG_THIS_PIXEL IMG_THIS_NORM_PIXEL texture texture2D texture2DRect "
    "texture2DProj texture2DLod texture2DLodEXT texture2DGradEXT textureCube textureCubeLod "
    "textureLod textureGrad textureProj textureOffset texelFetch";

constexpr std::string_view prelude_variables =
    "isf_FragNormCoord vv_FragNormCoord RENDERSIZE PASSINDEX";

using TypesByName = std::map<std::string, std::string, std::less<>>;

TypesByName named_uniforms(const ShaderDeclaration& shader) {
    TypesByName types;
    for (std::size_t i = 0; i < shader.inputs.size(); ++i) {
        const ShaderInput& input = shader.inputs[i];
        if (input.glsl_type.empty()) continue;
        types.emplace(input.vector.empty() ? shader.info.params[i].id : input.vector,
                      input.glsl_type);
    }
    for (const AudioInput& audio : shader.audio) {
        types.emplace(audio.name, "sampler2D");
    }
    for (const ImportedImage& image : shader.imports) {
        types.emplace(image.name, image.cube ? "samplerCube" : "sampler2D");
    }
    for (const BufferSpec& buffer : shader.buffers) {
        types.emplace(buffer.name, "sampler2D");
    }
    return types;
}

TypesByName provided_uniforms(const ShaderDeclaration& shader, const PassSpec& pass) {
    const bool isf = shader.dialect == Dialect::Isf;
    TypesByName types = named_uniforms(shader);
    for (const auto& [name, type] : named_uniforms(shader)) {
        if (!type.starts_with("sampler")) continue;
        types.emplace("_" + name + "_imgSize", "vec2");
        types.emplace("_" + name + "_imgRect", "vec4");
        types.emplace("_" + name + "_flip", "bool");
    }
    for (const AutomaticUniform& uniform : automatic_uniforms()) {
        if (!uniform.glsl_type.empty() && (uniform.dialect == Dialect::Isf) == isf) {
            types.emplace(uniform.name, uniform.glsl_type);
        }
    }
    if (!isf) {
        const bool many = std::ranges::any_of(pass.channels, [](const Channel& channel) {
            return channel.name.starts_with("iChannel") && channel.name.back() > '3';
        });
        types.emplace("iChannelResolution", many ? "vec3[10]" : "vec3[4]");
        types.emplace("iChannelTime", "float[4]");
    }
    for (const Channel& channel : pass.channels) {
        types[channel.name] = channel.glsl_type;
    }
    return types;
}

/// Whether tokens[at] is the first argument, or the start of it, in a call of one of `functions`.
bool is_argument_of(const GlslTokens& tokens, std::size_t at, std::string_view functions) {
    return at >= 2 && tokens[at - 1] == "(" && is_among(tokens[at - 2].text, functions);
}

}  // namespace

std::string declare_uniforms(const ShaderDeclaration& shader, const PassSpec& pass,
                             const Names& mentions, const OwnNames& own, Code& code,
                             const std::vector<Variable>& variables) {
    TypesByName types = provided_uniforms(shader, pass);
    for (const Variable& variable : variables) {
        if (!variable.global) continue;
        const bool uniform = variable.storage == "uniform";
        const bool conditional = code[variable.at].conditions > 0;
        // The site refuses a second declaration, so in an export one stands in an #if that is off.
        const bool counts = !(shader.exported && conditional);
        const auto provided = types.find(variable.name);
        if (is_among(variable.name, prelude_variables) ||
            (shader.madmapper && variable.name == "modulationColor")) {
            if (variable.alone && !variable.storage.empty())
                code.erase(variable.begin, variable.end + 1);
        } else if (provided == types.end()) {
            continue;
        } else if (uniform && variable.alone && variable.type == provided->second) {
            code.erase(variable.begin, variable.end + 1);
        } else if ((uniform && counts) || (!conditional && !own.is_macro(variable.name))) {
            types.erase(provided);
        }
    }
    types.erase("RENDERSIZE");

    std::string text;
    for (const auto& [name, type] : types) {
        if (mentions.contains(name) || (shader.madmapper && name == "inputImage"))
            text += fmt::format("uniform {} {};\n", type, own.as_variable(name));
        for (const char* suffix : {"_texCoord", "_normTexCoord"}) {
            const std::string coordinate = fmt::format("_{}{}", name, suffix);
            if (mentions.contains(coordinate))
                text += "#define " + coordinate + " isf_FragNormCoord\n";
        }
    }
    return text;
}

void straighten_lookups(const ShaderDeclaration& shader, GlslTokens& tokens) {
    const TypesByName named = named_uniforms(shader);
    Names buffers;
    for (const BufferSpec& buffer : shader.buffers) {
        buffers.insert(buffer.name);
    }
    // An image that comes through a function's parameter or a macro is taken for one of the host's,
    // unless the shader hands a buffer on in that way.
    bool buffers_handed_on = false;
    Names own_lookups;
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        buffers_handed_on |= buffers.contains(tokens[at].text) && tokens[at - 1] != "sampler2D" &&
                             !is_argument_of(tokens, at, lookup_functions) &&
                             !is_argument_of(tokens, at, "IMG_SIZE textureSize");
        const bool defined = at + 1 < tokens.size() && tokens[at + 1] == "(" &&
                             (tokens[at - 1] == "define" || is_value_type(tokens[at - 1].text));
        if (defined) own_lookups.insert(tokens[at].text);
    }

    // For each open bracket, whether its call is wrapped.
    std::vector<bool> wrapped;
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
        if (tokens[at] == "(") {
            const std::string& image = tokens[at + 1].text;
            const bool hosts =
                named.contains(image) ? !buffers.contains(image) : !buffers_handed_on;
            wrapped.push_back(hosts && is_argument_of(tokens, at + 1, lookup_functions) &&
                              !own_lookups.contains(tokens[at - 1].text));
            if (wrapped.back()) tokens[at - 1].before += "vitrine_straight(";
        } else if (tokens[at] == ")" && !wrapped.empty()) {
            if (wrapped.back()) tokens[at].before += ")";
            wrapped.pop_back();
        }
    }
}

void name_image_sizes(const ShaderDeclaration& shader, GlslTokens& tokens) {
    for (std::size_t at = 2; at < tokens.size(); ++at) {
        if (is_argument_of(tokens, at, "IMG_SIZE") &&
            std::ranges::count(shader.buffers, tokens[at].text, &BufferSpec::name) > 0) {
            tokens[at - 2].text.clear();
            tokens[at].text = "_" + tokens[at].text + "_imgSize";
        }
    }
}

void complete_mouse(const ShaderDeclaration& shader, Code& code,
                    const std::vector<Variable>& variables) {
    const ParamSpec* mouse = shader.info.param("iMouse");
    if (!mouse || mouse->type != ParamType::Point ||
        std::ranges::count(variables, "iMouse", &Variable::name) > 0) {
        return;
    }
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at] == "iMouse" && code[at + 1] == "." &&
            code[at + 2].text.find_first_of("zw") != std::string::npos) {
            code[at].before += "vec4(";
            code[at + 1].before += ", vitrine_drag.zw)";
        }
    }
}

void allow_directions(const PassSpec& pass, GlslTokens& tokens, const OwnNames& own) {
    if (!pass.texts.empty()) return;
    for (std::size_t at = 2; at < tokens.size(); ++at) {
        std::string& function = tokens[at - 2].text;
        if (is_among(tokens[at].text, "iChannel0 iChannel1 iChannel2 iChannel3") &&
            is_argument_of(tokens, at, "texture textureLod") && !own.declares(function) &&
            !own.is_macro(function)) {
            function.insert(0, "vitrine_");
        }
    }
}

}  // namespace vitrine
