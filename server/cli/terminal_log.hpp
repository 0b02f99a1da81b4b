#pragma once

#include <string>
#include <string_view>

namespace vitrine {

/// Text that cannot steer a terminal or pass for a line of the log: control characters are spelled
/// out, and lines after the first are indented.
std::string printable(std::string_view text);

/// Sends the log to standard error, from this level up: debug, info, warning, error or off.
void log_to_terminal(const std::string& level);

}  // namespace vitrine
