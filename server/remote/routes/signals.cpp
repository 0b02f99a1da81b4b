#include <nlohmann/json.hpp>

#include "remote/routes/endpoints.hpp"
#include "remote/routes/exchange.hpp"
#include "signals/signal_store.hpp"
#include "signals/tempo_keeper.hpp"

namespace vitrine {
namespace {

Response get_signals(const Request& /*request*/, SignalStore& signals) {
    return json_reply(signals.json());
}

Response post_signals(const Request& request, SignalStore& signals) {
    const Json body = json_body(request);
    signals.put_all(body);
    Json list = Json::array();
    for (const auto& item : body.items()) {
        list.push_back(signals.json(item.key()));
    }
    return json_reply(list);
}

Response get_signal(const Request& request, SignalStore& signals) {
    const std::string& name = request.parameters.at("name");
    const std::optional<double> seconds = query_number(request, "seconds", 0, 86400);
    return json_reply(seconds ? signals.history_json(name, *seconds) : signals.json(name));
}

Response put_signal(const Request& request, SignalStore& signals) {
    const std::string& name = request.parameters.at("name");
    const Json body = json_body(request);
    if (body.is_object()) expect_object(body, "a signal", {"value", "name", "age"});
    signals.put(name, body.is_object() ? required(body, "a signal", "value") : body);
    return json_reply(signals.json(name));
}

Response delete_signal(const Request& request, SignalStore& signals) {
    signals.remove(request.parameters.at("name"));
    return no_content();
}

Response get_tempo(const Request& /*request*/, TempoKeeper& tempo) {
    return json_reply(tempo.json());
}

Response patch_tempo(const Request& request, TempoKeeper& tempo) {
    tempo.patch(json_body(request));
    return json_reply(tempo.json());
}

Response post_tap(const Request& /*request*/, TempoKeeper& tempo) {
    tempo.tap();
    return json_reply(tempo.json());
}

}  // namespace

Endpoints signal_endpoints() {
    return {
        {"GET", "/api/v1/signals", Audience::Owner, call<get_signals>},
        {"POST", "/api/v1/signals", Audience::Owner, call<post_signals>},
        {"GET", "/api/v1/signals/{name}", Audience::Owner, call<get_signal>},
        {"PUT", "/api/v1/signals/{name}", Audience::Owner, call<put_signal>},
        {"POST", "/api/v1/signals/{name}", Audience::Owner, call<put_signal>},
        {"DELETE", "/api/v1/signals/{name}", Audience::Owner, call<delete_signal>},
        document({"GET", "/api/v1/tempo", Audience::Owner, call<get_tempo>}, {"beats"}),
        {"PATCH", "/api/v1/tempo", Audience::Owner, call<patch_tempo>},
        {"POST", "/api/v1/tempo/tap", Audience::Owner, call<post_tap>},
    };
}

}  // namespace vitrine
