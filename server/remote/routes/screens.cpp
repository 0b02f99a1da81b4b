#include "live/screens.hpp"

#include <nlohmann/json.hpp>

#include "remote/routes/conditions.hpp"
#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

Response get_screens(const Request& /*request*/, Screens& screens) {
    return json_reply(screens.json());
}

Response put_screens(const Request& request, Screens& screens) {
    screens.replace(json_body(request));
    return json_reply(screens.json());
}

}  // namespace

Endpoints screen_endpoints() {
    return {
        document({"GET", "/api/v1/screens", Audience::Owner, call<get_screens>}, {"state"}),
        {"PUT", "/api/v1/screens", Audience::Owner, call<put_screens>},
    };
}

}  // namespace vitrine
