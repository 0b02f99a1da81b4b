#pragma once

#include <ctime>
#include <string>
#include <string_view>

struct Expanded {
    std::string text;
    std::string problem;  ///< with the first placeholder that has one
};

/// Fills in `{clock:FORMAT}`, and makes one brace of `{{` and of `}}`. All else stays as written.
Expanded expand_placeholders(std::string_view text, std::time_t now);
