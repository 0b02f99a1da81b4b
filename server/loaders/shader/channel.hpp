#pragma once

#include <string>

namespace vitrine {

/// What is generated in place of one of Shadertoy's own textures.
enum class StandIn {
    None,
    Keyboard,
    GreyNoiseSmall,
    GreyNoiseMedium,
    ColorNoiseSmall,
    ColorNoiseMedium,
    BlueNoise,
    Bayer,
    Font,
    GreyVolume,
    ColorVolume,
};

/// A sampler uniform of one pass, and how that pass reads it. With nothing to read, it is black.
struct Channel {
    enum class Filter { Nearest, Linear, Mipmap };
    enum class Wrap { Clamp, Repeat, Mirror };

    std::string name;
    std::string glsl_type = "sampler2D";
    /// The name of a parameter, a buffer, an imported image or an audio input.
    std::string image;
    StandIn stand_in = StandIn::None;
    /// An image parameter that is read instead, whenever it is not at its default.
    std::string chosen_by;
    Filter filter = Filter::Linear;
    Wrap wrap = Wrap::Clamp;
    bool top_first = false;  ///< the picture's top row is at y = 0
    bool blurred = false;    ///< a cube map with no more detail than 64 pixels a side
};

}  // namespace vitrine
