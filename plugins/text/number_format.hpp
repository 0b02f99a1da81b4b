#pragma once

#include <optional>
#include <string>
#include <string_view>

/// How a placeholder shows a number: `[+][,][.DIGITS][f|e|g|%]`, which mean what they do in Python.
struct NumberFormat {
    bool plus = false;
    bool grouped = false;
    /// As many as a double keeps, so that 0.1 + 0.2 shows as 0.3.
    int digits = 15;
    char type = 'g';

    /// Nothing if the text is no such format.
    static std::optional<NumberFormat> read(std::string_view text);
    std::string write(double number) const;
};
