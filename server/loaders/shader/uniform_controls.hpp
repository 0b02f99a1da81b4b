#pragma once

#include <optional>

#include "loaders/shader/declaration.hpp"

namespace vitrine {

/// A uniform of a shader that has no header, and what else its text tells of it.
struct UniformControl {
    std::string name;
    std::string type;
    Numbers initial;  ///< none is zero, and one stands for every component
    std::optional<std::array<double, 2>> range;
    double step = 0;
    bool color = true;  ///< if not, a vec3 or a vec4 gets a number for each component
};

/// Returns false for a type that no parameter can hold. A name that has its control is left alone.
bool add_control(const UniformControl& uniform, ShaderDeclaration& shader);

/// The numbers in such a text as "vec2(0.5, -1)". `true` and `false` are 1 and 0.
Numbers numbers_in(std::string_view text);

}  // namespace vitrine
