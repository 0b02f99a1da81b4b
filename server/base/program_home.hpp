#pragma once

#include <filesystem>

namespace vitrine {

/// The folder of what comes with the program, such as its effects and vitrine-media: the build
/// folder, or lib/vitrine once it is installed.
std::filesystem::path program_home();

}  // namespace vitrine
