#include "loaders/shader/pasted_channels.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "loaders/shader/header_json.hpp"
#include "loaders/shader/shadertoy_inputs.hpp"
#include "loaders/shader/uniform_controls.hpp"

namespace vitrine {
namespace {

enum class Use { Unknown, Picture, Keyboard, Sound, Noise };

/// The text of the argument that begins at `at`, without spaces.
std::string argument_at(const GlslTokens& tokens, std::size_t at) {
    constexpr std::size_t longest = 200;
    std::string text;
    for (int depth = 0; at < tokens.size() && text.size() < longest; ++at) {
        depth += (tokens[at] == "(") - (tokens[at] == ")");
        if (depth < 0 || (depth == 0 && tokens[at] == ",")) break;
        text += tokens[at].text;
    }
    return text;
}

bool is_plain_number(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789.") == std::string_view::npos;
}

/// The keyboard and the sound are read along fixed rows, and noise by its size.
Use use_of(const std::string& place) {
    const std::size_t comma = place.rfind(',');
    const bool whole = place.starts_with("ivec2(");
    if ((whole || place.starts_with("vec2(")) && place.ends_with(')') &&
        comma != std::string::npos) {
        const std::size_t open = place.find('(') + 1;
        const std::string x = place.substr(open, comma - open);
        const std::string y = place.substr(comma + 1, place.size() - comma - 2);
        const Numbers row = is_plain_number(y) ? numbers_in(y) : Numbers{};
        if (!row.empty() && row[0] <= 2) {
            if (in_capitals(x).find("KEY") != std::string::npos) return Use::Keyboard;
            if (whole && is_plain_number(x)) return Use::Keyboard;
            if (whole ? row[0] < 2 : row[0] == 0 || row[0] == 0.25 || row[0] == 0.75)
                return Use::Sound;
        }
    }
    const bool by_size =
        place.find("/256") != std::string::npos || place.find("&255") != std::string::npos;
    return by_size ? Use::Noise : Use::Picture;
}

Use guess_use(const std::string& name, const GlslTokens& tokens) {
    Use use = Use::Unknown;
    for (std::size_t at = 2; at + 1 < tokens.size(); ++at) {
        if (tokens[at] != name || tokens[at - 1] == "sampler2D") continue;
        const bool looked_up =
            tokens[at + 1] == "," &&
            is_among(tokens[at - 2].text, "texture texture2D textureLod texelFetch");
        const Use here = looked_up ? use_of(argument_at(tokens, at + 2)) : Use::Picture;
        const std::pair<Use, Use> both = std::minmax(use, here);
        if (both.first == Use::Keyboard && both.second == Use::Sound) {
            use = Use::Sound;
        } else {
            use = use == Use::Unknown || use == here ? here : Use::Picture;
        }
    }
    return use;
}

/// Noise that is read in slices 37 and 17 texels apart was made for the site's unflipped texture.
bool reads_unflipped_slices(const GlslTokens& tokens) {
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        if (is_among(tokens[at].text, "37 37. 37.0") &&
            is_among(tokens[at + 2].text, "17 17. 17.0"))
            return true;
    }
    return false;
}

}  // namespace

void add_pasted_channel(const std::string& name, const GlslTokens& tokens,
                        ShaderDeclaration& shader, PassSpec& pass) {
    add_control({name, "sampler2D"}, shader);
    const auto param = std::ranges::find(shader.info.params, name, &ParamSpec::id);
    if (param == shader.info.params.end() || param->type != ParamType::Image) return;
    Channel channel{.name = name, .chosen_by = name, .wrap = Channel::Wrap::Repeat};
    std::string_view taken_for;
    switch (guess_use(name, tokens)) {
        case Use::Keyboard:
            channel.stand_in = StandIn::Keyboard;
            taken_for = "the keyboard, with no key down";
            break;
        case Use::Sound:
            channel.image = add_shadertoy_sound(shader);
            channel.wrap = Channel::Wrap::Clamp;
            taken_for = "sound, and follows the sound input";
            break;
        case Use::Noise:
            channel.stand_in = StandIn::ColorNoiseMedium;
            channel.top_first = reads_unflipped_slices(tokens);
            taken_for = "noise";
            break;
        default:
            shader.info.notices.push_back(fmt::format(
                "The code does not say what {} held, so choose a picture for it. If it was a "
                "Buffer tab, use the shader's JSON export.",
                name));
            return;
    }
    param->initial =
        std::string(channel.stand_in == StandIn::ColorNoiseMedium ? "@noise" : "@black");
    shader.info.notices.push_back(
        fmt::format("Until you choose a picture for it, {} is taken for {}.", name, taken_for));
    pass.channels.push_back(std::move(channel));
}

}  // namespace vitrine
