#include "remote/routes/endpoints.hpp"

#include "base/history.hpp"
#include "base/text.hpp"
#include "remote/routes/conditions.hpp"
#include "viewers/health.hpp"

namespace vitrine {
namespace {

/// A change that waited in a stalled server or network must not surprise anyone later.
void require_in_time(const http::Request& request, const Health& health) {
    const auto text = request.headers.get("X-Vitrine-Expires");
    if (!text) return;
    const std::optional<double> expires = parse_number(*text);
    if (!expires) throw Problem(Cause::Malformed, "X-Vitrine-Expires must be an uptime in seconds");
    if (health.uptime() > *expires)
        throw Problem(Cause::Busy, "the change reached the server too late, and was not made");
}

/// Runs a handler. If that makes a change that can be undone, the reply names it.
http::Response respond(Endpoint::Handler handler, DocumentGuard* guard,
                       const RouteServices& services, const http::Request& request) {
    auto& history = std::get<History&>(services);
    history.take_own();
    http::Response reply =
        guard ? guard->handle(handler, services, request) : handler(services, request);
    if (const auto change = history.take_own())
        reply.headers.set("X-Vitrine-Change", std::to_string(*change));
    return reply;
}

}  // namespace

Endpoints all_endpoints() {
    Endpoints all;
    for (const Endpoints& some :
         {show_endpoints(),   effect_endpoints(), shader_endpoints(),     picture_endpoints(),
          screen_endpoints(), event_endpoints(),  image_endpoints(),      source_endpoints(),
          font_endpoints(),   preset_endpoints(), automation_endpoints(), history_endpoints(),
          bundle_endpoints(), signal_endpoints(), audio_endpoints(),      feed_endpoints(),
          midi_endpoints(),   fleet_endpoints(),  access_endpoints(),     health_endpoints(),
          file_endpoints()}) {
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
                              require_in_time(request, std::get<Health&>(services));
                              return respond(handler, guard.get(), services, request);
                          },
                          endpoint.body_limit, endpoint.streams_body});
        if (routes.back().method != "PATCH") continue;
        routes.push_back(routes.back());
        routes.back().method = "POST";
    }
    return routes;
}

}  // namespace vitrine
