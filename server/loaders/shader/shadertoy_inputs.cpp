#include "loaders/shader/shadertoy_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "loaders/shader/header_json.hpp"
#include "loaders/shader/tokens.hpp"

namespace vitrine {
namespace {

struct SiteTexture {
    StandIn stand_in;
    std::string_view title;
    /// The starts of its file's name, today and in older exports.
    std::array<std::string_view, 2> files;
};

constexpr SiteTexture site_textures[] = {
    {StandIn::GreyNoiseSmall, "Gray Noise Small", {"0a405623", "tex10."}},
    {StandIn::GreyNoiseMedium, "Gray Noise Medium", {"0c7bf5fe", "tex12."}},
    {StandIn::ColorNoiseSmall, "RGBA Noise Small", {"3083c722", "tex11."}},
    {StandIn::ColorNoiseMedium, "RGBA Noise Medium", {"f735bee5", "tex16."}},
    {StandIn::BlueNoise, "Blue Noise", {"cb49c003"}},
    {StandIn::Bayer, "Bayer", {"85a6d686", "tex15."}},
    {StandIn::Font, "Font 1", {"08b42b43"}},
    {StandIn::GreyVolume, "Grey Noise3D", {"27012b4e"}},
    {StandIn::ColorVolume, "RGBA Noise3D", {"aea6b99d"}},
};

constexpr std::string_view blurred_cube_files = "793a1056 550a8cce 0681c014";

/// The API and the page have different keys for the same thing.
std::string either_text(const Json& input, const char* api_key, const char* page_key) {
    const Json* json = member(input, api_key);
    return loose_text(json ? json : member(input, page_key));
}

const SiteTexture* find_site_texture(std::string_view file) {
    for (const SiteTexture& texture : site_textures) {
        for (const std::string_view start : texture.files) {
            if (!start.empty() && file.starts_with(start)) return &texture;
        }
    }
    return nullptr;
}

void read_sampler(const Json* sampler, Channel& channel) {
    if (!sampler || !sampler->is_object()) return;
    const std::string filter = loose_text(member(*sampler, "filter"));
    if (filter == "nearest") channel.filter = Channel::Filter::Nearest;
    if (filter == "mipmap") channel.filter = Channel::Filter::Mipmap;
    // The site repeats for every word but this one.
    if (const Json* wrap = member(*sampler, "wrap"); wrap && *wrap != "clamp")
        channel.wrap = Channel::Wrap::Repeat;
    if (const Json* flip = member(*sampler, "vflip")) channel.top_first = !loose_bool(flip);
}

}  // namespace

int buffer_letter(const Json& entry) {
    if (!entry.is_object()) return -1;
    constexpr std::array ids{"257 4dXGR8", "258 XsXGR8", "259 4sXGR8", "260 XdfGR8"};
    const std::string id = loose_text(member(entry, "id"));
    const std::string file = either_text(entry, "src", "filepath");
    for (int letter = 0; letter < std::ssize(ids); ++letter) {
        if (is_among(id, ids[letter]) || file.ends_with(fmt::format("/buffer0{}.png", letter)))
            return letter;
    }
    return -1;
}

std::string buffer_name(int letter) {
    return fmt::format("Buffer {}", static_cast<char>('A' + letter));
}

std::string add_shadertoy_sound(ShaderDeclaration& shader) {
    std::string name = "the sound";
    if (std::ranges::count(shader.audio, name, &AudioInput::name) == 0)
        shader.audio.push_back({name, true, 512, AudioInput::Layout::Shadertoy});
    return name;
}

void ExportInputs::connect(const Json* inputs, PassSpec& pass) {
    for (int number = 0; number < shadertoy_channels; ++number) {
        pass.channels.push_back({.name = fmt::format("iChannel{}", number)});
    }
    if (!inputs || inputs->is_null()) return;
    if (!inputs->is_array()) refuse("a tab's inputs", "a list", *inputs);
    if (inputs->size() > 4UL * shadertoy_channels)
        refuse("a tab's inputs", "one for each of four channels", *inputs);
    for (const Json& input : *inputs) {
        if (!input.is_object()) refuse("each of a tab's inputs", "an object", input);
        Channel& channel = pass.channels[read_int(required(input, "each input", "channel"),
                                                  "an input's channel", 0, shadertoy_channels - 1)];
        channel = {.name = channel.name};
        read_sampler(member(input, "sampler"), channel);
        choose_source(input, pass, channel);
    }
}

void ExportInputs::choose_source(const Json& input, const PassSpec& pass, Channel& channel) {
    const std::string type = either_text(input, "ctype", "type");
    const std::string path = either_text(input, "src", "filepath");
    const std::string file =
        path.empty() ? type + loose_text(member(input, "id")) : path.substr(path.rfind('/') + 1);
    const SiteTexture* own = find_site_texture(file);
    if (!is_among(type, "texture video webcam")) channel.top_first = false;

    if (type == "buffer") {
        const int letter = buffer_letter(input);
        if (letter < 0) refuse("an input of the type buffer", "one of Buffers A to D", input);
        const auto buffer =
            std::ranges::find(shader_.buffers, buffer_name(letter), &BufferSpec::name);
        if (buffer == shader_.buffers.end())
            return notice(fmt::format("It reads {}, which it does not have.", buffer_name(letter)));
        channel.image = buffer->name;
        buffer->mipmapped |= channel.filter == Channel::Filter::Mipmap;
    } else if (type == "keyboard") {
        channel.stand_in = StandIn::Keyboard;
        notice("It reads the keyboard, and no key is ever down here.");
    } else if (is_among(type, "music musicstream mic")) {
        channel.image = add_shadertoy_sound(shader_);
        if (channel.filter == Channel::Filter::Mipmap) channel.filter = Channel::Filter::Linear;
        notice(fmt::format("It follows the sound input, in place of Shadertoy's {}.",
                           type == "mic" ? "microphone" : "music"));
    } else if (type == "volume" || (type == "texture" && own)) {
        channel.stand_in = own ? own->stand_in : StandIn::ColorVolume;
        if (channel.stand_in >= StandIn::GreyVolume) channel.glsl_type = "sampler3D";
        notice(fmt::format("A generated texture stands in for Shadertoy's {}.",
                           own ? own->title : "volume"));
    } else if (type == "cubemap") {
        channel.glsl_type = "samplerCube";
        if (file == "cubemap00.png") return notice("It reads Cube A, which it does not have.");
        channel.blurred = is_among(std::string_view(file).substr(0, 8), blurred_cube_files);
        channel.image = parameter_for("cube " + file, "cube map", pass, channel);
    } else if (is_among(type, "texture video webcam")) {
        channel.image = parameter_for(file, type == "texture" ? "picture" : type, pass, channel);
    } else {
        refuse("an input's type",
               "buffer, texture, cubemap, volume, video, webcam, keyboard, music or mic", type);
    }
}

std::string ExportInputs::parameter_for(const std::string& file, std::string_view what,
                                        const PassSpec& pass, const Channel& channel) {
    const bool cube = channel.glsl_type == "samplerCube";
    if (const auto known = parameters_.find(file); known != parameters_.end()) return known->second;
    ParamSpec param{.id = channel.name,
                    .type = cube ? ParamType::Environment : ParamType::Image,
                    .initial = std::string(cube ? placeholder_environment : placeholder_image),
                    .label = channel.name};
    if (pass.buffer >= 0) {
        const std::string& buffer = shader_.buffers[pass.buffer].name;
        param.id = fmt::format("buffer{}_{}", buffer.back(), channel.name);
        param.label = fmt::format("{} of {}", channel.name, buffer);
    }
    while (shader_.info.param(param.id)) {
        param.id += '_';
    }
    notice(
        fmt::format("{} stands in for Shadertoy's {}. Choose what it shows.", param.label, what));
    shader_.add(param, {});
    return parameters_[file] = param.id;
}

void ExportInputs::notice(std::string text) {
    std::vector<std::string>& notices = shader_.info.notices;
    if (std::ranges::count(notices, text) == 0) notices.push_back(std::move(text));
}

}  // namespace vitrine
