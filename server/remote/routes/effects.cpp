#include <nlohmann/json.hpp>

#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

Response get_effects(const Site& site, const Request& request) {
    const std::string params =
        request.query.contains("params") ? request.query.at("params") : "true";
    if (params != "true" && params != "false") refuse("params", "true or false", params);
    return json_reply(effects_json(*site.venue.catalog.effects(), params == "true"));
}

Response get_effect(const Site& site, const Request& request) {
    return json_reply(effect_json(*site.venue.catalog.effect(request.parameters.at("id")), true));
}

Response get_effect_thumbnail(const Site& site, const Request& request) {
    return jpeg_reply(site.venue.thumbnails.of(request.parameters.at("id")));
}

Response reload_effect(const Site& site, const Request& request) {
    return json_reply(effect_json(*site.venue.catalog.reload(request.parameters.at("id")), true));
}

}  // namespace

Endpoints effect_endpoints() {
    return {
        {"GET", "/api/v1/effects", Audience::Owner, get_effects},
        {"GET", "/api/v1/effects/{id}", Audience::Owner, get_effect},
        {"GET", "/api/v1/effects/{id}/thumbnail.jpg", Audience::Owner, get_effect_thumbnail},
        {"POST", "/api/v1/effects/{id}/reload", Audience::Owner, reload_effect},
    };
}

}  // namespace vitrine
