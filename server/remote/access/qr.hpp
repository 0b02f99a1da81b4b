#pragma once

#include <string>
#include <vector>

namespace vitrine {

/// A QR code's rows from the top, '1' for dark, with no margin. Throws a Problem for a text too
/// long for one.
std::vector<std::string> qr_rows(const std::string& text);

/// The same with its margin, as lines of half blocks, black on white in any terminal's colours.
std::string qr_for_terminal(const std::string& text);

}  // namespace vitrine
