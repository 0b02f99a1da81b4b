#include "link/pulse.hpp"

#include <algorithm>

namespace vitrine {

std::string_view phase_name(Phase phase) {
    constexpr std::array names{"",     "load",     "create",  "render",
                               "pick", "validate", "destroy", "display"};
    const auto index = static_cast<std::size_t>(phase);
    return index < names.size() ? names.at(index) : "";
}

std::string ShortText::get() const {
    return {text_.begin(), std::ranges::find(text_, '\0')};
}

}  // namespace vitrine
