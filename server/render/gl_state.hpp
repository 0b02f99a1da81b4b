#pragma once

#include <string>

namespace vitrine {

/// Puts back all of OpenGL 3.3's state that an effect could have changed. Cube maps are seamless.
void reset_gl_state();

/// The device and driver, as the current context names them.
std::string gl_device_name();
bool gl_is_software();
/// The longest side of a picture that the context can draw into.
int gl_max_target_side();
bool gl_has_extension(std::string_view name);

}  // namespace vitrine
