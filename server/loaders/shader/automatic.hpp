#pragma once

#include <span>
#include <string_view>

#include "loaders/shader/declaration.hpp"

namespace vitrine {

/// What the host can tell a shader without being asked for a control.
enum class Reading {
    Time,
    TimeStep,
    FrameRate,
    FrameIndex,
    Size,
    Date,
    DateFromMonthZero,
    SampleRate,
    PointerInPixels,
    PointerInShares,
    PointerDrag,
};

/// Whether it can change from frame to frame while the size and the pointer do not.
bool follows_clock(Reading reading);

struct AutomaticUniform {
    std::string_view name;
    Reading reading;
    Dialect dialect;
    /// What it is declared as for a shader that does not declare it. Empty if the shader must.
    std::string_view glsl_type;
};

std::span<const AutomaticUniform> automatic_uniforms();
const AutomaticUniform* find_automatic_uniform(std::string_view name);

/// The show's clock as a shader's `float` sees it. At 7,100 s a float still resolves half a
/// millisecond, and 7,100 is within 0.001 of 1,130 times 2 pi, so that sin(k TIME) and
/// fract(k TIME) cross the wrap without a jump for every k that is a multiple of 0.1.
inline constexpr double shader_time_period = 7100;

}  // namespace vitrine
