#include "remote/access/gate.hpp"

#include <fmt/format.h>

#include "base/json.hpp"
#include "base/problem.hpp"
#include "remote/access/urls.hpp"
#include "remote/http/socket.hpp"

namespace vitrine {
namespace {

using http::Audience;
using http::Role;

/// A proxy that asks for a password of its own may leave a Basic header beside ?token=.
std::string_view offered_token(const http::Request& request) {
    std::string_view header = request.headers.get("Authorization").value_or("");
    if (http::same_word(http::take_until(header, ' '), "Bearer")) return http::trimmed(header);
    const auto found = request.query.find("token");
    return found == request.query.end() ? std::string_view() : found->second;
}

/// Without a route, a stranger learns nothing of the API, and a plain 404 elsewhere.
Audience audience_of(const http::Request& request, const http::Route* route) {
    if (route) return route->audience;
    return !request.path.empty() && request.path[0] == "api" ? Audience::Guest : Audience::Anyone;
}

/// A page elsewhere can name any address in an <img> or a frame, and those carry no Origin.
/// A link that the user follows shows that page nothing.
void check_fetch_site(const http::Request& request) {
    const auto site = request.headers.get("Sec-Fetch-Site");
    if (site != "cross-site" && site != "same-site") return;
    if (request.method == "GET" && request.headers.get("Sec-Fetch-Dest") == "document") return;
    throw Problem(Cause::Forbidden,
                  "a page of another site may not use this server; to embed its picture, start it "
                  "with --token and put ?token= in the address");
}

/// A page whose own name is made to point at 127.0.0.1 passes for same-origin, but brings that
/// name.
void check_host(const http::Request& request) {
    const auto host = request.headers.get("Host");
    if (!host) return;
    const std::size_t last = host->find_last_not_of("0123456789");
    const bool has_port = last != host->npos && (*host)[last] == ':';
    const std::string_view name = has_port ? host->substr(0, last) : *host;
    const bool repeated = host->find(',') != host->npos;
    if (!repeated && http::is_loopback(name)) return;
    throw Problem(Cause::Forbidden,
                  fmt::format("this server answers only as localhost, not as {}; to reach it "
                              "through a proxy, start it with --public-url",
                              quote(*host)));
}

/// A proxy that was set up without --public-url would make all the world the owner, whatever Host
/// it passes on.
void check_unproxied(const http::Request& request) {
    if (!request.headers.get("X-Forwarded-For") && !request.headers.get("Forwarded")) return;
    throw Problem(Cause::Forbidden,
                  "this server has no token, and so answers no proxy; start it with --public-url");
}

/// Behind a proxy everyone comes from loopback, and all guests would share one guest's rate. The
/// proxy adds the address that it saw last, after any that the client claims.
void see_through_proxy(http::Request& request) {
    constexpr std::size_t longest_address = 64;
    const auto chain = request.headers.get("X-Forwarded-For");
    if (!chain || !http::is_loopback(request.peer)) return;
    request.peer = http::trimmed(chain->substr(chain->rfind(',') + 1)).substr(0, longest_address);
}

}  // namespace

Gate::Gate(const Exposure& exposure, Tokens& tokens)
    : tokens_(tokens),
      public_origin_(exposure.public_url.empty() ? "" : origin_of(exposure.public_url)),
      token_required_(exposure.token_given || !public_origin_.empty() ||
                      !http::is_loopback(exposure.host)) {}

void Gate::admit(http::Request& request, const http::Route* route) const {
    check_origin(request);
    const Audience audience = audience_of(request, route);
    if (!token_required_) {
        check_host(request);
        check_unproxied(request);
        if (audience != Audience::Anyone) check_fetch_site(request);
        request.role = Role::Owner;
        return;
    }

    if (!public_origin_.empty()) see_through_proxy(request);
    const std::string_view token = offered_token(request);
    request.role = token.empty() ? Role::Stranger : tokens_.role_of(token);
    if (request.role != Role::Stranger) request.token = token;
    if (audience == Audience::Anyone) return;
    if (audience == Audience::Follower && tokens_.is_followers_key(token)) return;
    if (request.role == Role::Stranger) {
        check_fetch_site(request);
        throw Problem(Cause::Unauthorized,
                      fmt::format("{}; `vitrine token` prints the current one on the display's "
                                  "machine. Send it as \"Authorization: Bearer TOKEN\" or ?token=",
                                  token.empty() ? "this server needs a token"
                                                : "the token is wrong or has been replaced"));
    }
    if (audience != Audience::Guest && request.role != Role::Owner) {
        throw Problem(Cause::Forbidden,
                      "this needs the owner's token; a guest may watch, point and move the "
                      "controls that are open to guests");
    }
}

bool Gate::holds(std::string_view token) const {
    return !token_required_ || tokens_.role_of(token) != Role::Stranger;
}

void Gate::check_origin(const http::Request& request) const {
    const auto origin = request.headers.get("Origin");
    if (!origin || (!public_origin_.empty() && http::same_word(*origin, public_origin_))) return;
    // Either scheme, since a tunnel may add TLS and keep the Host.
    const auto host = request.headers.get("Host");
    for (const std::string_view scheme : {"http://", "https://"}) {
        if (host && origin->starts_with(scheme) &&
            http::same_word(origin->substr(scheme.size()), *host)) {
            return;
        }
    }
    throw Problem(Cause::Forbidden,
                  fmt::format("a page from {} may not use this server; if that is its own address "
                              "behind a proxy, start it with --public-url",
                              quote(*origin)));
}

}  // namespace vitrine
