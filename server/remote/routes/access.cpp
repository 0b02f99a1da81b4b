// Who is asking, and what guests may do.

#include <nlohmann/json.hpp>

#include "remote/access/qr.hpp"
#include "remote/access/urls.hpp"
#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

Response get_access(const Site& site, const Request& request) {
    return json_reply({{"role", is_guest(request) ? "guest" : "owner"},
                       {"protected", site.gate.token_required()}});
}

Response get_guests(const Site& site, const Request& /*request*/) {
    return json_reply(site.venue.guests.json());
}

Response put_guests(const Site& site, const Request& request) {
    site.venue.guests.replace(json_body(request));
    return get_guests(site, request);
}

Response invitation(const Site& site, const Request& request) {
    if (!site.gate.token_required()) {
        throw Problem(
            Cause::Conflict,
            "guests need a server that their phones can reach; start it with --host 0.0.0.0");
    }
    const std::string token = request.method == "POST" ? site.tokens.replace(http::Role::Guest)
                                                       : site.tokens.get(http::Role::Guest);
    const std::string url = url_with_token(site.url(), token);
    return json_reply({{"url", url}, {"qr", qr_rows(url)}});
}

}  // namespace

Endpoints access_endpoints() {
    return {
        {"GET", "/api/v1/access", Audience::Guest, get_access},
        {"GET", "/api/v1/guests", Audience::Guest, get_guests},
        {"PUT", "/api/v1/guests", Audience::Owner, put_guests},
        {"GET", "/api/v1/guests/invite", Audience::Owner, invitation},
        {"POST", "/api/v1/guests/invite", Audience::Owner, invitation},
    };
}

}  // namespace vitrine
