#include <nlohmann/json.hpp>

#include "library/image_uses.hpp"
#include "library/live_sources.hpp"
#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

Response get_sources(const Request& /*request*/, LiveSources& sources) {
    return json_reply(sources.json());
}

Response get_source(const Request& request, LiveSources& sources) {
    return json_reply(sources.json(request.parameters.at("name")));
}

Response put_source(const Request& request, LiveSources& sources) {
    const std::string& name = request.parameters.at("name");
    const bool fresh = sources.put(name, json_body(request));
    return json_reply(sources.json(name), fresh ? 201 : 200);
}

Response delete_source(const Request& request, LiveSources& sources, LiveShow& live,
                       Presets& presets) {
    const std::string& name = request.parameters.at("name");
    const ShowSnapshot now = live.snapshot();
    require_unused(std::string(source_prefix) + name, *now.show, now.library, presets);
    sources.remove(name);
    return no_content();
}

}  // namespace

Endpoints source_endpoints() {
    return {
        {"GET", "/api/v1/sources", Audience::Owner, call<get_sources>},
        document({"GET", "/api/v1/sources/{name}", Audience::Owner, call<get_source>},
                 {"found", "label", "state", "error"}),
        {"PUT", "/api/v1/sources/{name}", Audience::Owner, call<put_source>},
        {"DELETE", "/api/v1/sources/{name}", Audience::Owner, call<delete_source>},
    };
}

}  // namespace vitrine
