#pragma once

// Where the program finds things when it is not told.

#include <string>
#include <vector>

#include "show/effect.hpp"

namespace vitrine {

std::string default_data_folder();
std::string default_config_file();

/// The bundled folder, the data folder's two, then `extra`, all absolute. A later one hides an
/// earlier.
std::vector<std::string> effect_folders(const std::string& data,
                                        const std::vector<std::string>& extra);

// These two may load plugins in this process to read their ids. They throw a Problem if there is
// no such effect.

/// The files of an effect given by its path or its id.
EffectFiles find_effect(const std::string& name, const std::string& data,
                        const std::vector<std::string>& folders);
EffectFiles find_effect_by_id(const std::string& name, const std::string& data,
                              const std::vector<std::string>& folders);

}  // namespace vitrine
