// Who is asking, and what guests may do.

#include <nlohmann/json.hpp>

#include "live/guests.hpp"
#include "remote/access/qr.hpp"
#include "remote/access/urls.hpp"
#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

Response get_access(const Request& request, Gate& gate) {
    return json_reply(
        {{"role", is_guest(request) ? "guest" : "owner"}, {"protected", gate.token_required()}});
}

Response get_guests(const Request& /*request*/, Guests& guests) {
    return json_reply(guests.json());
}

Response put_guests(const Request& request, Guests& guests) {
    guests.replace(json_body(request));
    return json_reply(guests.json());
}

Response invitation(const Request& request, DataFolder& folder, Gate& gate, GuestCode& code,
                    PanelUrl& panel_url, Tokens& tokens) {
    if (!gate.token_required()) {
        throw Problem(
            Cause::Conflict,
            "guests need a server that their phones can reach; start it with --host 0.0.0.0");
    }
    // From now on the code is watched, and the `images` event tells when it changes.
    code.modules();
    const std::string token = folder.writing("tokens", [&] {
        return request.method == "POST" ? tokens.replace(http::Role::Guest)
                                        : tokens.get(http::Role::Guest);
    });
    code.refresh();
    const std::string url = url_with_token(panel_url(), token);
    return json_reply({{"url", url}, {"qr", qr_rows(url)}});
}

}  // namespace

Endpoints access_endpoints() {
    return {
        {"GET", "/api/v1/access", Audience::Guest, call<get_access>},
        document({"GET", "/api/v1/guests", Audience::Guest, call<get_guests>}, {"layers"}),
        {"PUT", "/api/v1/guests", Audience::Owner, call<put_guests>},
        {"GET", "/api/v1/guests/invite", Audience::Owner, call<invitation>},
        {"POST", "/api/v1/guests/invite", Audience::Owner, call<invitation>},
    };
}

}  // namespace vitrine
