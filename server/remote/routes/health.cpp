// Seeing the server from afar.

#include <nlohmann/json.hpp>

#include "remote/routes/exchange.hpp"
#include "viewers/health.hpp"

namespace vitrine {
namespace {

Response get_status(const Request& /*request*/, Health& health) {
    return json_reply(health.status());
}

Response get_log(const Request& /*request*/, RecentLog& log) {
    return json_reply(log.entries());
}

Response get_health(const Request& /*request*/, Health& health) {
    if (const std::string why = health.complaint(); !why.empty()) throw Problem(Cause::Busy, why);
    return {200, "text/plain", "ok\n"};
}

Response get_metrics(const Request& /*request*/, Health& health) {
    return {200, "text/plain; version=0.0.4; charset=utf-8", health.metrics()};
}

}  // namespace

Endpoints health_endpoints() {
    return {
        {"GET", "/api/v1/status", Audience::Guest, call<get_status>},
        {"GET", "/api/v1/log", Audience::Owner, call<get_log>},
        {"GET", "/healthz", Audience::Anyone, call<get_health>},
        {"GET", "/metrics", Audience::Owner, call<get_metrics>},
    };
}

}  // namespace vitrine
