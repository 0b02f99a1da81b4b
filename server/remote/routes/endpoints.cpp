#include "remote/routes/endpoints.hpp"

#include "remote/routes/conditions.hpp"

namespace vitrine {

Endpoints all_endpoints() {
    Endpoints all;
    for (const Endpoints& some :
         {show_endpoints(), effect_endpoints(), picture_endpoints(), event_endpoints(),
          image_endpoints(), source_endpoints(), font_endpoints(), preset_endpoints(),
          bundle_endpoints(), signal_endpoints(), audio_endpoints(), feed_endpoints(),
          midi_endpoints(), access_endpoints(), health_endpoints(), file_endpoints()}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

std::vector<http::Route> routes_of(const RouteServices& services) {
    const Endpoints endpoints = all_endpoints();
    std::map<std::string_view, std::shared_ptr<DocumentGuard>> guards;
    for (const Endpoint& endpoint : endpoints) {
        if (endpoint.document)
            guards[endpoint.pattern] = std::make_shared<DocumentGuard>(*endpoint.document);
    }
    std::vector<http::Route> routes;
    for (const Endpoint& endpoint : endpoints) {
        routes.push_back({endpoint.method, endpoint.pattern, endpoint.audience,
                          [services, handler = endpoint.handler,
                           guard = guards[endpoint.pattern]](const http::Request& request) {
                              return guard ? guard->handle(handler, services, request)
                                           : handler(services, request);
                          },
                          endpoint.body_limit, endpoint.streams_body});
        if (routes.back().method != "PATCH") continue;
        routes.push_back(routes.back());
        routes.back().method = "POST";
    }
    return routes;
}

}  // namespace vitrine
