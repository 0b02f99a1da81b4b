#pragma once

#include <string>
#include <string_view>

#include "cli/background_writer.hpp"

namespace vitrine {

/// Text that cannot steer a terminal or pass for a line of the log: control characters are spelled
/// out, and lines after the first are indented.
std::string printable(std::string_view text);

/// Sends the log to standard error, from this level up: debug, info, warning, error or off.
void log_to_terminal(const std::string& level);

/// While it lives, no line of the log waits for standard error. Make it before any thread that
/// logs, and destroy it after them.
class BackgroundLog {
public:
    BackgroundLog();
    ~BackgroundLog();

private:
    BackgroundWriter writer_;
};

}  // namespace vitrine
