#include "library/shaders.hpp"

#include <nlohmann/json.hpp>

#include "library/shader_problems.hpp"
#include "remote/http/multipart.hpp"
#include "remote/routes/conditions.hpp"
#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

Response source_reply(std::string text) {
    return {200, "text/plain; charset=utf-8", std::move(text)};
}

Response saved_reply(const Shaders::Saved& saved) {
    const EffectEntry* effect = saved.effect.get();
    Json json = effect ? effect_json(*effect, true) : Json::object();
    json["file"] = saved.file;
    json["problems"] = effect ? shader_problems(effect->error, effect->path) : Json::array();
    return json_reply(json, saved.is_new ? 201 : 200);
}

Response get_shaders(const Request& /*request*/, Shaders& shaders) {
    return json_reply(shaders.json());
}

Response get_shader(const Request& request, Shaders& shaders) {
    return source_reply(shaders.read(request.parameters.at("file")));
}

Response put_shader(const Request& request, Shaders& shaders) {
    std::string_view text = request.body;
    if (http::has_parts(request)) {
        const std::vector<http::Part> parts = http::parts_of(request);
        if (parts.size() != 1) throw Problem(Cause::WrongValue, "send one shader at a time");
        text = parts[0].content;
    }
    return saved_reply(shaders.put(request.parameters.at("file"), text));
}

Response delete_shader(const Request& request, Shaders& shaders) {
    shaders.remove(request.parameters.at("file"));
    return no_content();
}

Response get_effect_source(const Request& request, Shaders& shaders) {
    return source_reply(shaders.source_of(request.parameters.at("id")));
}

Response copy_effect(const Request& request, Shaders& shaders) {
    return saved_reply(shaders.copy(request.parameters.at("id")));
}

}  // namespace

Endpoints shader_endpoints() {
    return {
        {"GET", "/api/v1/shaders", Audience::Owner, call<get_shaders>},
        document({"GET", "/api/v1/shaders/{file}", Audience::Owner, call<get_shader>}),
        {"PUT", "/api/v1/shaders/{file}", Audience::Owner, call<put_shader>},
        {"DELETE", "/api/v1/shaders/{file}", Audience::Owner, call<delete_shader>},
        {"GET", "/api/v1/effects/{id}/source", Audience::Owner, call<get_effect_source>},
        {"POST", "/api/v1/effects/{id}/copy", Audience::Owner, call<copy_effect>},
    };
}

}  // namespace vitrine
