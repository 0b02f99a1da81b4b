#pragma once

#include <optional>
#include <string>

#include "base/json.hpp"
#include "base/problem.hpp"

// The JSON of ISF headers, which is written by hand for hosts that forgive much.

namespace vitrine {

class HeaderSyntax : public Problem {
public:
    HeaderSyntax(int line, const std::string& detail)
        : Problem(Cause::Malformed, detail), line_(line) {}

    int line() const { return line_; }

private:
    int line_;
};

/// Takes comments, commas left over, `.5` and `5.`, and any bytes in a string. Keys come out in
/// capitals, except the names that IMPORTED and PERSISTENT_BUFFERS give. `line` is the text's
/// first.
Json parse_header_json(std::string_view text, int line);

// Readers of a value that may be absent, or of another type than the specification gives.

std::optional<double> loose_number(const Json* json);
bool loose_bool(const Json* json);
std::string loose_text(const Json* json);

std::string in_capitals(std::string text);

}  // namespace vitrine
