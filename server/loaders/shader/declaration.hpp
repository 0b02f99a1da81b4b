#pragma once

#include <array>
#include <string>
#include <vector>

#include "loaders/shader/channel.hpp"
#include "show/effect.hpp"

namespace vitrine {

inline constexpr std::size_t max_passes = 32;
inline constexpr std::size_t max_imports = 32;

/// What an image and an environment show until the user chooses.
inline constexpr std::string_view placeholder_image = "tiles";
inline constexpr std::string_view placeholder_environment = "sky";

enum class Dialect { Isf, Shadertoy, GlslViewer, GlTransition };

/// How a parameter reaches the uniform of the same name.
struct ShaderInput {
    std::string glsl_type;  ///< empty for an image that only channels read
    /// If the parameter is one component of a vector: that vector's name, and which.
    std::string vector;
    std::size_t component = 0;
    std::vector<double> menu;  ///< the number that each option of a choice stands for
    /// With the pointer role: what the picture's bottom left and top right stand for.
    std::array<double, 2> from{0, 0};
    std::array<double, 2> to{1, 1};
    bool in_pixels = false;
};

struct AudioInput {
    enum class Layout {
        Isf,        ///< a row for each channel, the left one first
        Shadertoy,  ///< the spectrum in decibels, with the wave above it
        // Bonzomatic's spectra, which have one dimension.
        Line,
        SmoothedLine,
        SummedLine,
    };

    std::string name;
    bool spectrum = false;
    int samples = 0;
    Layout layout = Layout::Isf;
};

struct ImportedImage {
    std::string name;
    std::vector<std::string> paths;  ///< one, or the six faces of a cube map
    bool cube = false;
};

struct BufferSpec {
    std::string name;
    bool persistent = false;
    bool floating = false;
    std::string width;  ///< an expression; empty for the picture's own
    std::string height;
    bool mipmapped = false;
};

/// Code that is not the effect's own file: a tab of an export, or another file.
struct PassText {
    std::string place;  ///< as errors give it
    std::string code;
};

struct PassSpec {
    int buffer = -1;    ///< none: the picture itself
    std::string macro;  ///< defined in this pass only
    /// In the order in which they are compiled. With none, the pass runs the effect's file.
    std::vector<PassText> texts;
    std::vector<Channel> channels;
    bool has_main = false;  ///< in place of Shadertoy's mainImage
};

/// All that can be known of a shader file without compiling it.
struct ShaderDeclaration {
    EffectInfo info;
    Dialect dialect = Dialect::Isf;
    bool madmapper = false;  ///< ISF with that program's additions
    bool exported = false;   ///< from Shadertoy itself, so known to be GLSL ES 3.00
    bool opaque = false;     ///< the alpha that it writes is not shown
    /// It has a persistent buffer and a test such as `TIME < 0.1`, by which it means "at my start".
    bool seeds_by_time = false;
    std::vector<ShaderInput> inputs;  ///< one for each of the parameters in `info`
    std::vector<AudioInput> audio;
    std::vector<ImportedImage> imports;
    std::vector<BufferSpec> buffers;
    std::vector<PassSpec> passes;
    /// Those that it reads, and whose names mean nothing here.
    std::vector<std::string> unknown_uniforms;

    void add(ParamSpec param, ShaderInput input) {
        info.params.push_back(std::move(param));
        inputs.push_back(std::move(input));
    }
};

/// Needs no GL and reads no file. Throws a Problem that names the file and, if it can, the line.
ShaderDeclaration declare_shader(const EffectFiles& files);

/// Where the vertex shader of the ISF file at `path` may be, the likeliest first.
std::vector<std::string> vertex_shader_paths(const std::string& path);

}  // namespace vitrine
