#pragma once

#include <optional>
#include <string>

namespace vitrine {

/// The address of a live source, parted from any password that was written into it.
struct SourceAddress {
    std::string uri;
    /// The scheme, host and port: whom a password is for.
    std::string host;
    std::optional<std::string> password;
};

/// Throws a Problem (WrongValue), which never repeats the text.
SourceAddress parse_source_address(const std::string& text);

}  // namespace vitrine
