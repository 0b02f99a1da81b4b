#include <nlohmann/json.hpp>

#include "automation/undo.hpp"
#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

Response get_history(const Request& /*request*/, History& history) {
    return json_reply(history.json());
}

template <History::Way Way>
Response post_undo(const Request& request, History& history, Undo& undo) {
    constexpr double highest_id = 9e15;
    const Json body = optional_json_body(request);
    expect_object(body, "the request", {"change"});
    std::optional<std::uint64_t> id;
    if (const Json* given = member(body, "change"))
        id = static_cast<std::uint64_t>(read_number(*given, "change", 0, highest_id));
    const Json change = change_json(undo.go(Way, id));
    Json reply = history.json();
    reply["change"] = change;
    return json_reply(reply);
}

}  // namespace

Endpoints history_endpoints() {
    return {
        {"GET", "/api/v1/history", Audience::Owner, call<get_history>},
        {"POST", "/api/v1/undo", Audience::Owner, call<post_undo<History::Way::Undo>>},
        {"POST", "/api/v1/redo", Audience::Owner, call<post_undo<History::Way::Redo>>},
    };
}

}  // namespace vitrine
