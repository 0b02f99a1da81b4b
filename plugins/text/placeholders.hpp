#pragma once

#include <ctime>
#include <string>
#include <string_view>

struct Expanded {
    std::string text;
    std::string problem;  ///< with the first placeholder that has one
};

/// Fills in `{clock:FORMAT}`, `{signal}` and `{signal:FORMAT}`, and makes one brace of `{{` and of
/// `}}`. All else stays as written. It stops once there is more than the host would lay out.
Expanded expand_placeholders(std::string_view text, std::time_t now);
