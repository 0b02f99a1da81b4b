#include "remote/access/urls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/json.hpp"
#include "base/problem.hpp"
#include "base/text.hpp"
#include "remote/access/interfaces.hpp"
#include "remote/http/headers.hpp"
#include "remote/http/socket.hpp"

namespace vitrine {

std::string listening_url(const std::string& host, int port) {
    const std::string_view name = http::without_brackets(host);
    if (name.find(':') != name.npos) return fmt::format("http://[{}]:{}", name, port);
    return fmt::format("http://{}:{}", name, port);
}

std::string reachable_url(const std::string& host, int port, const std::string& public_url) {
    if (!public_url.empty()) return public_url.ends_with('/') ? public_url : public_url + '/';
    const bool any_family = http::without_brackets(host) == "::";
    if (host != "0.0.0.0" && !any_family) return listening_url(host, port) + '/';
    return listening_url(address_for_phones(network_addresses(), any_family), port) + '/';
}

std::string url_with_token(const std::string& url, std::string_view token) {
    std::string link = url + "?token=";
    for (const unsigned char c : token) {
        if (std::isalnum(c) || c == '-' || c == '_') {
            link += static_cast<char>(c);
        } else {
            link += fmt::format("%{:02X}", c);
        }
    }
    return link;
}

std::string origin_of(std::string_view public_url) {
    std::string url = lower_case(public_url);

    std::string_view rest = url;
    const std::string_view scheme = http::take_until(rest, ':');
    const bool slashes = rest.starts_with("//");
    rest.remove_prefix(slashes ? 2 : 0);
    std::string_view authority = http::take_until(rest, '/');
    const auto odd = [](char c) { return c <= ' ' || c > '~' || c == '?' || c == '#'; };
    if ((scheme != "http" && scheme != "https") || !slashes || authority.empty() ||
        authority[0] == ':' || authority.find('@') != authority.npos ||
        std::ranges::any_of(url, odd)) {
        throw Problem(Cause::WrongValue,
                      fmt::format("--public-url must be an ASCII address such as "
                                  "https://example.org/wall/, with no user name or query, not {}",
                                  quote(public_url)));
    }

    const std::string_view usual_port = scheme == "http" ? ":80" : ":443";
    if (authority.ends_with(usual_port)) authority.remove_suffix(usual_port.size());
    return fmt::format("{}://{}", scheme, authority);
}

}  // namespace vitrine
