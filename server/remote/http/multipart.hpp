#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "remote/http/request.hpp"

namespace vitrine::http {

struct Part {
    std::string field;
    /// As the client gave it, so not safe as a path. Empty where the part is no file.
    std::string file_name;
    /// Points into the request's body.
    std::string_view content;
};

/// Whether the body claims to be multipart/form-data.
bool has_parts(const Request& request);

/// Throws a Problem for a form that is malformed, cut short or has too many parts.
std::vector<Part> parts_of(const Request& request);

}  // namespace vitrine::http
