#pragma once

#include <string_view>

namespace vitrine {

/// Bare text without the byte-order mark and the line's end that a file or `echo` gives it.
inline std::string_view trimmed_payload(std::string_view payload) {
    if (payload.starts_with("\xEF\xBB\xBF")) payload.remove_prefix(3);
    return payload.substr(0, payload.find_last_not_of("\r\n") + 1);
}

}  // namespace vitrine
