#pragma once

// Where the program finds things when it is not told.

#include <string>
#include <vector>

namespace vitrine {

std::string default_data_folder();
std::string default_config_file();

/// The bundled folder, the data folder's, then `extra`, all absolute. A later one hides an earlier.
std::vector<std::string> effect_folders(const std::string& data,
                                        const std::vector<std::string>& extra);

/// The file of an effect given by its path or its id. Starts no process, so it may load plugins to
/// read their ids. Throws a Problem if there is none.
std::string find_effect(const std::string& name, const std::vector<std::string>& folders);

}  // namespace vitrine
