#include "loaders/shader/automatic.hpp"

#include <algorithm>

namespace vitrine {

bool follows_clock(Reading reading) {
    using enum Reading;
    constexpr Reading others[] = {Size, SampleRate, PointerInPixels, PointerInShares, PointerDrag};
    return std::ranges::count(others, reading) == 0;
}

std::span<const AutomaticUniform> automatic_uniforms() {
    using enum Reading;
    using enum Dialect;
    static constexpr AutomaticUniform uniforms[] = {
        {"RENDERSIZE", Size, Isf, "vec2"},
        {"TIME", Time, Isf, "float"},
        {"TIMEDELTA", TimeStep, Isf, "float"},
        {"FRAMEINDEX", FrameIndex, Isf, "int"},
        {"DATE", Date, Isf, "vec4"},
        {"vitrine_drag", PointerDrag, Isf, ""},

        {"iResolution", Size, Shadertoy, "vec3"},
        {"iTime", Time, Shadertoy, "float"},
        {"iGlobalTime", Time, Shadertoy, "float"},
        {"iTimeDelta", TimeStep, Shadertoy, "float"},
        {"iFrameRate", FrameRate, Shadertoy, "float"},
        {"iFrame", FrameIndex, Shadertoy, "int"},
        {"iMouse", PointerDrag, Shadertoy, "vec4"},
        {"iDate", DateFromMonthZero, Shadertoy, "vec4"},
        {"iSampleRate", SampleRate, Shadertoy, "float"},
        {"iChannelTime[0]", Time, Shadertoy, ""},
        {"iChannelTime[1]", Time, Shadertoy, ""},
        {"iChannelTime[2]", Time, Shadertoy, ""},
        {"iChannelTime[3]", Time, Shadertoy, ""},

        {"u_resolution", Size, GlslViewer, "vec2"},
        {"u_time", Time, GlslViewer, "float"},
        {"u_delta", TimeStep, GlslViewer, "float"},
        {"u_frame", FrameIndex, GlslViewer, "int"},
        {"u_mouse", PointerInPixels, GlslViewer, "vec2"},
        {"u_date", DateFromMonthZero, GlslViewer, "vec4"},

        // GLSL Sandbox's names, which are too common to declare unasked.
        {"resolution", Size, GlslViewer, ""},
        {"time", Time, GlslViewer, ""},
        {"mouse", PointerInShares, GlslViewer, ""},

        // Bonzomatic's.
        {"v2Resolution", Size, GlslViewer, ""},
        {"fGlobalTime", Time, GlslViewer, ""},
        {"fFrameTime", TimeStep, GlslViewer, ""},
    };
    return uniforms;
}

const AutomaticUniform* find_automatic_uniform(std::string_view name) {
    const auto uniforms = automatic_uniforms();
    const auto found = std::ranges::find(uniforms, name, &AutomaticUniform::name);
    return found == uniforms.end() ? nullptr : &*found;
}

}  // namespace vitrine
