#pragma once

#include <string>
#include <vector>

namespace vitrine {

struct NewOptions {
    std::string path;  ///< of the new folder, whose name is the effect's id
    std::string template_name = "rings";
};

/// The folders of plugins/sdk/template.
std::vector<std::string> template_names();

int run_new(const NewOptions& options);

}  // namespace vitrine
