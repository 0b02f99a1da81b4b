#pragma once

#include <optional>
#include <string>

#include "loaders/shader/declaration.hpp"
#include "loaders/shader/header_json.hpp"

namespace vitrine {

struct IsfHeader {
    std::string json;
    int line = 1;
};

/// The first comment that holds a JSON object, whatever comes before it.
std::optional<IsfHeader> find_isf_header(std::string_view text);

/// Imported images are looked for beside `path`.
ShaderDeclaration read_isf_header(const IsfHeader& header, const std::string& path);

/// Adds one entry of INPUTS.
void add_isf_input(const Json& input, ShaderDeclaration& shader);

}  // namespace vitrine
