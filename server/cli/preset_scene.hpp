#pragma once

#include "cli/commands.hpp"

namespace vitrine {

/// Whether `vitrine render` was given a preset's file, as opposed to an effect.
bool is_preset_path(const std::string& path);

/// The preset as it is just after a recall at time 0, paused, with effects from `folders` and
/// images from `data`. Only reads there, so a server may be using it. Throws a Problem if an
/// effect or an image is missing, and prints what else a recall would skip.
Scene preset_scene(const std::string& file, const std::string& data,
                   const std::vector<std::string>& folders);

}  // namespace vitrine
