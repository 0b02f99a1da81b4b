// Presets, and the playlist and the schedule that recall them.

#include <nlohmann/json.hpp>

#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

Response get_presets(const Site& site, const Request& /*request*/) {
    return json_reply(site.venue.presets.list());
}

Response get_preset(const Site& site, const Request& request) {
    return json_reply(site.venue.presets.file(request.parameters.at("name")));
}

Response get_preset_thumbnail(const Site& site, const Request& request) {
    return jpeg_reply(site.venue.presets.thumbnail(request.parameters.at("name")));
}

Response put_preset(const Site& site, const Request& request) {
    Presets& presets = site.venue.presets;
    const std::string& name = request.parameters.at("name");
    const Json body = optional_json_body(request);
    const int status = presets.exists(name) ? 200 : 201;
    return json_reply(
        preset_entry_json(body == Json::object() ? presets.save(name, request.stopping)
                                                 : presets.import(name, body)),
        status);
}

Response patch_preset(const Site& site, const Request& request) {
    const Json body = json_body(request);
    expect_object(body, "a renaming", {"name"});
    const std::string& name = read_string(required(body, "a renaming", "name"), "name");
    return json_reply(
        preset_entry_json(site.venue.conductor.rename_preset(request.parameters.at("name"), name)));
}

Response delete_preset(const Site& site, const Request& request) {
    site.venue.conductor.remove_preset(request.parameters.at("name"));
    return no_content();
}

Response post_recall(const Site& site, const Request& request) {
    std::vector<std::string> skipped;
    const StageView view = site.venue.stage.change(
        Author::Owner,
        site.venue.presets.recall(request.parameters.at("name"), optional_json_body(request),
                                  Author::Owner, skipped));
    Json show = show_json(view);
    show["skipped"] = skipped;
    return revised_reply(show, view);
}

Response get_playlist(const Site& site, const Request& /*request*/) {
    return json_reply(site.venue.conductor.playlist());
}

Response put_playlist(const Site& site, const Request& request) {
    site.venue.conductor.replace_playlist(json_body(request));
    return get_playlist(site, request);
}

template <int Direction>
Response post_step(const Site& site, const Request& request) {
    site.venue.conductor.skip(Direction);
    return get_playlist(site, request);
}

Response get_schedule(const Site& site, const Request& /*request*/) {
    return json_reply(site.venue.conductor.schedule());
}

Response put_schedule(const Site& site, const Request& request) {
    site.venue.conductor.replace_schedule(json_body(request));
    return get_schedule(site, request);
}

}  // namespace

Endpoints preset_endpoints() {
    return {
        {"GET", "/api/v1/presets", Audience::Owner, get_presets},
        {"GET", "/api/v1/presets/{name}", Audience::Owner, get_preset},
        {"PUT", "/api/v1/presets/{name}", Audience::Owner, put_preset},
        {"PATCH", "/api/v1/presets/{name}", Audience::Owner, patch_preset},
        {"DELETE", "/api/v1/presets/{name}", Audience::Owner, delete_preset},
        {"GET", "/api/v1/presets/{name}/thumbnail.jpg", Audience::Owner, get_preset_thumbnail},
        {"POST", "/api/v1/presets/{name}/recall", Audience::Owner, post_recall},
        {"GET", "/api/v1/playlist", Audience::Owner, get_playlist},
        {"PUT", "/api/v1/playlist", Audience::Owner, put_playlist},
        {"POST", "/api/v1/playlist/next", Audience::Owner, post_step<1>},
        {"POST", "/api/v1/playlist/previous", Audience::Owner, post_step<-1>},
        {"GET", "/api/v1/schedule", Audience::Owner, get_schedule},
        {"PUT", "/api/v1/schedule", Audience::Owner, put_schedule},
    };
}

}  // namespace vitrine
