#include "loaders/shader/directives.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

#include "loaders/shader/header_json.hpp"
#include "loaders/shader/outline.hpp"
#include "loaders/shader/plain_shader.hpp"
#include "loaders/shader/shadertoy_inputs.hpp"
#include "loaders/shader/uniform_controls.hpp"

namespace vitrine {
namespace {

constexpr std::string_view channel_names =
    "iChannel0 iChannel1 iChannel2 iChannel3 iChannel4 iChannel5 iChannel6 iChannel7 iChannel8 "
    "iChannel9";

/// What the lines about one channel say.
struct ChannelLines {
    Channel channel{.wrap = Channel::Wrap::Repeat};
    std::string address;
    std::string path;  ///< empty unless the address is a file's
    const Token* token = nullptr;
};

enum class FileKind { Shader, Sound, Picture };

FileKind kind_of_file(const std::string& path) {
    const std::string extension = in_capitals(std::filesystem::path(path).extension());
    if (is_among(extension, ".MP3 .OGG .WAV .FLAC .M4A")) return FileKind::Sound;
    return is_shader_path(path) ? FileKind::Shader : FileKind::Picture;
}

void set_option(const std::string& option, const std::string& value, Channel& channel) {
    if (option == "WrapMode") {
        channel.wrap = value == "Clamp"    ? Channel::Wrap::Clamp
                       : value == "Mirror" ? Channel::Wrap::Mirror
                                           : Channel::Wrap::Repeat;
    } else if (option == "Type") {
        if (value == "CubeMap") channel.glsl_type = "samplerCube";
    } else if (value.starts_with("Nearest")) {
        channel.filter = Channel::Filter::Nearest;
    } else if (value.starts_with("LinearMipMap") && channel.filter == Channel::Filter::Linear) {
        channel.filter = Channel::Filter::Mipmap;
    }
}

std::map<std::string, ChannelLines> read_channel_lines(const ShaderSource& source) {
    const GlslTokens& tokens = source.tokens;
    std::map<std::string, ChannelLines> channels;
    for (std::size_t at = 0; at < tokens.size(); at = next_line(tokens, at)) {
        const std::string name(directive_at(tokens, at));
        if (!is_among(name, channel_names)) continue;
        const std::size_t end = next_line(tokens, at);
        ChannelLines& lines = channels[name];
        lines.channel.name = name;
        if (at + 5 < end && tokens[at + 2] == ":") {
            set_option(tokens[at + 4].text, quoted_at(tokens, at + 5, end), lines.channel);
            continue;
        }
        if (at + 3 >= end || !is_among(tokens[at + 2].text, "\" '"))
            source.refuse_at(tokens[at], "#" + name + " needs \"self\" or a file's name in quotes");
        lines.token = &tokens[at];
        lines.address = quoted_at(tokens, at + 2, end);
        const bool remote =
            lines.address.starts_with("http:") || lines.address.starts_with("https:");
        lines.path = remote || lines.address == "self"
                         ? ""
                         : path_beside(source.paths[tokens[at].file], lines.address);
    }
    std::erase_if(channels, [](const auto& each) { return !each.second.token; });
    return channels;
}

/// `#iUniform float size = 1.0 in { 0.0, 5.0 } step 0.2`, of which all after the name may be left
/// out.
void add_directed_uniform(const ShaderSource& source, std::size_t at, ShaderDeclaration& shader) {
    const GlslTokens& tokens = source.tokens;
    const std::size_t end = next_line(tokens, at);
    if (at + 4 > end || !tokens[at + 3].is_word())
        source.refuse_at(tokens[at], "#iUniform needs a type and a name");
    const bool color = tokens[at + 2] == "color3";
    UniformControl uniform{
        .name = tokens[at + 3].text, .type = color ? "vec3" : tokens[at + 2].text, .color = color};
    for (std::size_t part = at + 4, next = part; part < end; part = next) {
        while (++next < end && !is_among(tokens[next].text, "in step")) {
        }
        const Numbers numbers = numbers_in(text_between(tokens, part + 1, next));
        if (tokens[part] == "=") uniform.initial = numbers;
        if (tokens[part] == "in" && numbers.size() > 1)
            uniform.range = {numbers[0], numbers.back()};
        if (tokens[part] == "step" && !numbers.empty()) uniform.step = numbers[0];
    }
    if (!add_control(uniform, shader))
        source.refuse_at(tokens[at], "no control has the type " + quote(uniform.type));
}

/// Follows channels from file to file. A shader is drawn before those that read it, except in a
/// circle, where one reads the last frame.
class DirectedPasses {
public:
    DirectedPasses(const EffectFiles& files, ShaderDeclaration& shader)
        : files_(files), shader_(shader) {}

    void add(const std::string& path) {
        if (!seen_.insert(path).second) return;
        if (seen_.size() > max_passes)
            throw Problem(Cause::TooLarge, fmt::format("it has more than {} passes", max_passes));
        ShaderSource source = source_of(files_, path);
        Code code(source.tokens);
        PassSpec pass{.has_main = defines_function(code, "main")};
        if (path != files_.path) pass.texts = {{path, files_.companions.at(path)}};
        read_uniforms(source);
        const std::map<std::string, ChannelLines> channels = read_channel_lines(source);
        for (const auto& [name, lines] : channels) {
            pass.channels.push_back(connect(lines, source));
        }
        const Names words = source.words();
        for (const std::string& word : words) {
            if (!is_among(word, channel_names) || channels.contains(word)) continue;
            add_control({word, "sampler2D"}, shader_);
            pass.channels.push_back({.name = word, .image = word, .wrap = Channel::Wrap::Repeat});
        }
        shader_.info.uses_pointer |= words.contains("iMouse");
        shader_.info.stateful |= words.contains("iFrame");
        shader_.info.covers &= !words.contains("discard");
        const auto buffer = std::ranges::find(shader_.buffers, path, &BufferSpec::name);
        if (buffer != shader_.buffers.end())
            pass.buffer = static_cast<int>(buffer - shader_.buffers.begin());
        shader_.passes.push_back(std::move(pass));
    }

private:
    void read_uniforms(const ShaderSource& source) {
        const GlslTokens& tokens = source.tokens;
        for (std::size_t at = 0; at < tokens.size(); at = next_line(tokens, at)) {
            const std::string_view directive = directive_at(tokens, at);
            if (directive == "iUniform") add_directed_uniform(source, at, shader_);
            if (is_among(directive, "iVertex iSound iFirstPersonControls"))
                source.refuse_at(tokens[at], fmt::format("Vitrine does not read #{}", directive));
            if (directive == "iKeyboard" && !std::exchange(has_keyboard_, true))
                shader_.info.notices.emplace_back(
                    "It reads the keyboard, and no key is ever down here.");
        }
    }

    Channel connect(const ChannelLines& lines, const ShaderSource& source) {
        Channel channel = lines.channel;
        const bool self = lines.address == "self";
        const bool cube = channel.glsl_type == "samplerCube";
        const FileKind kind = self ? FileKind::Shader : kind_of_file(lines.address);
        if (kind == FileKind::Sound) {
            channel = {.name = channel.name, .image = add_shadertoy_sound(shader_)};
            shader_.info.notices.push_back(fmt::format(
                "{} follows the sound input, in place of {}.", channel.name, quote(lines.address)));
        } else if (cube || (lines.path.empty() && !self)) {
            channel.image = channel.name;
            while (shader_.info.param(channel.image)) {
                channel.image += '_';
            }
            add_control({channel.image, channel.glsl_type}, shader_);
            shader_.info.notices.push_back(fmt::format("{} stands in for {}. Choose what it shows.",
                                                       channel.image, quote(lines.address)));
        } else if (kind == FileKind::Picture) {
            channel.image = lines.path;
            if (std::ranges::count(shader_.imports, lines.path, &ImportedImage::name) == 0)
                shader_.imports.push_back({lines.path, {lines.path}});
            if (shader_.imports.size() > max_imports)
                source.refuse_at(*lines.token, fmt::format("it may name {} pictures", max_imports));
        } else {
            channel.image = self ? source.paths.front() : lines.path;
            if (channel.image != files_.path && !files_.companions.contains(channel.image))
                source.refuse_at(*lines.token, "cannot read the shader " + quote(lines.address));
            buffer_of(channel.image).mipmapped |= channel.filter == Channel::Filter::Mipmap;
            add(channel.image);
        }
        return channel;
    }

    BufferSpec& buffer_of(const std::string& path) {
        const auto found = std::ranges::find(shader_.buffers, path, &BufferSpec::name);
        if (found != shader_.buffers.end()) return *found;
        return shader_.buffers.emplace_back(
            BufferSpec{.name = path, .persistent = true, .floating = true});
    }

    const EffectFiles& files_;
    ShaderDeclaration& shader_;
    Names seen_;
    bool has_keyboard_ = false;
};

}  // namespace

bool is_editor_directive(std::string_view directive) {
    return is_among(directive, channel_names) ||
           is_among(directive, "iUniform iKeyboard StrictCompatibility");
}

bool has_editor_directives(const GlslTokens& tokens) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (is_editor_directive(directive_at(tokens, at))) return true;
    }
    return false;
}

std::vector<std::string> channel_files(const ShaderSource& source) {
    std::vector<std::string> paths;
    for (const auto& [name, lines] : read_channel_lines(source)) {
        if (!lines.path.empty() && kind_of_file(lines.path) != FileKind::Sound &&
            lines.channel.glsl_type == "sampler2D") {
            paths.push_back(lines.path);
        }
    }
    return paths;
}

ShaderDeclaration declare_with_directives(const EffectFiles& files) {
    ShaderDeclaration shader{.dialect = Dialect::Shadertoy, .opaque = true};
    shader.info.covers = true;
    DirectedPasses(files, shader).add(files.path);
    return shader;
}

std::string keyboard_at_rest(const GlslTokens& tokens) {
    bool asked = false;
    Names keys;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        asked |= directive_at(tokens, at) == "iKeyboard";
        if (tokens[at].text.starts_with("Key_") && at > 0 &&
            !is_among(tokens[at - 1].text, "int define"))
            keys.insert(tokens[at].text);
    }
    if (!asked) return {};
    std::string text;
    for (const char* state : {"Down", "Pressed", "Released", "Toggled"}) {
        text += fmt::format("bool isKey{}(int key) {{ return false; }}\n", state);
    }
    // No key is ever down, so their numbers need only differ.
    int number = 0;
    for (const std::string& key : keys) {
        text += fmt::format("const int {} = {};\n", key, ++number);
    }
    return text;
}

}  // namespace vitrine
