#include <nlohmann/json.hpp>

#include "catalog/thumbnails.hpp"
#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

Response get_effects(const Request& request, Catalog& catalog) {
    const std::string params =
        request.query.contains("params") ? request.query.at("params") : "true";
    if (params != "true" && params != "false") refuse("params", "true or false", params);
    return json_reply(effects_json(*catalog.effects(), params == "true"));
}

Response get_effect(const Request& request, Catalog& catalog) {
    return json_reply(effect_json(*catalog.effect(request.parameters.at("id")), true));
}

Response get_effect_thumbnail(const Request& request, Thumbnails& thumbnails) {
    return jpeg_reply(thumbnails.of(request.parameters.at("id")));
}

Response reload_effect(const Request& request, Catalog& catalog) {
    return json_reply(effect_json(*catalog.reload(request.parameters.at("id")), true));
}

}  // namespace

Endpoints effect_endpoints() {
    return {
        {"GET", "/api/v1/effects", Audience::Owner, call<get_effects>},
        {"GET", "/api/v1/effects/{id}", Audience::Owner, call<get_effect>},
        {"GET", "/api/v1/effects/{id}/thumbnail.jpg", Audience::Owner, call<get_effect_thumbnail>},
        {"POST", "/api/v1/effects/{id}/reload", Audience::Owner, call<reload_effect>},
    };
}

}  // namespace vitrine
