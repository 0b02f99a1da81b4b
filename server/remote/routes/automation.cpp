// The playlists and the schedule.

#include <nlohmann/json.hpp>

#include "automation/scheduler.hpp"
#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

/// Empty for the default one.
std::string playlist_named(const Request& request) {
    return request.parameters.contains("name") ? request.parameters.at("name") : "";
}

Response get_playlists(const Request& /*request*/, PlaylistPlayer& playlists) {
    return json_reply(playlists.named_json());
}

Response get_playlist(const Request& request, PlaylistPlayer& playlists) {
    return json_reply(playlists.json(playlist_named(request)));
}

Response put_playlist(const Request& request, PlaylistPlayer& playlists, LiveShow& live) {
    live.require_own_show();
    const std::string name = playlist_named(request);
    const std::string hold = request.query.contains("hold") ? request.query.at("hold") : "end";
    if (hold != "keep" && hold != "end") refuse("hold", "keep or end", hold);
    const int status = playlists.exists(name) ? 200 : 201;
    playlists.replace(name, json_body(request), hold == "keep" ? Hold::Keep : Hold::End);
    return json_reply(playlists.json(name), status);
}

Response delete_playlist(const Request& request, PlaylistPlayer& playlists, Scheduler& scheduler) {
    playlists.remove(playlist_named(request),
                     std::bind_front(&Scheduler::require_unused_playlist, &scheduler));
    return no_content();
}

template <int Direction>
Response post_step(const Request& request, PlaylistPlayer& playlists, LiveShow& live) {
    live.require_own_show();
    return json_reply(playlists.json(playlists.skip(Direction, playlist_named(request))));
}

Response post_delay(const Request& request, PlaylistPlayer& playlists) {
    constexpr double longest_delay_seconds = 60;
    const Json body = json_body(request);
    expect_object(body, "a delay", {"seconds"});
    playlists.delay(
        read_number(required(body, "a delay", "seconds"), "seconds", 0, longest_delay_seconds));
    return no_content();
}

Response get_schedule(const Request& /*request*/, Scheduler& scheduler) {
    return json_reply(scheduler.json());
}

Response put_schedule(const Request& request, Scheduler& scheduler, LiveShow& live) {
    live.require_own_show();
    scheduler.replace(json_body(request));
    return get_schedule(request, scheduler);
}

Response get_week(const Request& request, Scheduler& scheduler) {
    std::optional<Date> first;
    if (const auto given = request.query.find("from"); given != request.query.end()) {
        first = parse_date(given->second);
        if (!first) refuse("from", "a day that exists, such as 2027-04-05", given->second);
    }
    return json_reply(scheduler.week_json(first));
}

}  // namespace

Endpoints automation_endpoints() {
    return {
        document({"GET", "/api/v1/playlist", Audience::Owner, call<get_playlist>}, {"state"}),
        {"PUT", "/api/v1/playlist", Audience::Owner, call<put_playlist>},
        {"POST", "/api/v1/playlist/next", Audience::Owner, call<post_step<1>>},
        {"POST", "/api/v1/playlist/previous", Audience::Owner, call<post_step<-1>>},
        {"POST", "/api/v1/playlist/delay", Audience::Owner, call<post_delay>},
        {"GET", "/api/v1/playlists", Audience::Owner, call<get_playlists>},
        document({"GET", "/api/v1/playlists/{name}", Audience::Owner, call<get_playlist>},
                 {"state"}),
        {"PUT", "/api/v1/playlists/{name}", Audience::Owner, call<put_playlist>},
        {"DELETE", "/api/v1/playlists/{name}", Audience::Owner, call<delete_playlist>},
        {"POST", "/api/v1/playlists/{name}/next", Audience::Owner, call<post_step<1>>},
        {"POST", "/api/v1/playlists/{name}/previous", Audience::Owner, call<post_step<-1>>},
        document({"GET", "/api/v1/schedule", Audience::Owner, call<get_schedule>},
                 {"now", "in_force", "inserting", "problems"}),
        {"PUT", "/api/v1/schedule", Audience::Owner, call<put_schedule>},
        {"GET", "/api/v1/schedule/week", Audience::Owner, call<get_week>},
    };
}

}  // namespace vitrine
