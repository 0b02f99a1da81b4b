#pragma once

#include <string>
#include <string_view>

namespace vitrine {

/// "http://HOST:PORT", with brackets round an IPv6 address.
std::string listening_url(const std::string& host, int port);

/// Where a phone finds the panel, ending in a slash: the public URL if there is one; for 0.0.0.0
/// or ::, this machine's address on the network of its default route. Sends no packet.
std::string reachable_url(const std::string& host, int port, const std::string& public_url);

/// `url` + "?token=" + the token, escaped.
std::string url_with_token(const std::string& url, std::string_view token);

/// The Origin that a browser sends from a page at this public URL. Throws a Problem if it is not
/// an http or https address.
std::string origin_of(std::string_view public_url);

}  // namespace vitrine
