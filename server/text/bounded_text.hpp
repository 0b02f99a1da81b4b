#pragma once

#include <string>

namespace vitrine {

struct BoundedText {
    std::string utf8;
    bool cut = false;
};

/// As much of any bytes as Pango can lay out in a moment. For `one_line`, breaks become spaces.
BoundedText bound_text(const char* text, bool one_line);

}  // namespace vitrine
