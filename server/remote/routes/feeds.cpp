#include "signals/feeds.hpp"

#include <nlohmann/json.hpp>

#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

Response get_feeds(const Request& /*request*/, Feeds& feeds) {
    return json_reply(feeds.json());
}

Response get_feed(const Request& request, Feeds& feeds) {
    return json_reply(feeds.json(request.parameters.at("name")));
}

Response put_feed(const Request& request, Feeds& feeds) {
    const std::string& name = request.parameters.at("name");
    const bool is_new = feeds.put(name, json_body(request));
    return json_reply(feeds.json(name), is_new ? 201 : 200);
}

Response delete_feed(const Request& request, Feeds& feeds) {
    feeds.remove(request.parameters.at("name"));
    return no_content();
}

}  // namespace

Endpoints feed_endpoints() {
    return {
        {"GET", "/api/v1/feeds", Audience::Owner, call<get_feeds>},
        document({"GET", "/api/v1/feeds/{name}", Audience::Owner, call<get_feed>}, {"error"}),
        {"PUT", "/api/v1/feeds/{name}", Audience::Owner, call<put_feed>},
        {"DELETE", "/api/v1/feeds/{name}", Audience::Owner, call<delete_feed>},
    };
}

}  // namespace vitrine
