#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "remote/access/gate.hpp"
#include "remote/http/route.hpp"

namespace vitrine {

class AudioSettings;
class Bundles;
class Catalog;
class DataFolder;
struct EventSources;
class Feeds;
class Fleet;
class Fonts;
class GuestCode;
class Guests;
class Health;
class History;
class Images;
class LiveShow;
class LiveSources;
class Midi;
class PlaylistPlayer;
class Pointing;
class PresetReferences;
class Presets;
class RecentLog;
class Scheduler;
class Screens;
class Screenshots;
class Shaders;
class SignalStore;
class TempoKeeper;
class Thumbnails;
class Undo;
class Viewers;

/// Where a phone finds the panel. Asked each time, since the network may come up late.
using PanelUrl = std::function<std::string()>;

/// All that any route may ask for. None is given this.
using RouteServices =
    std::tuple<AudioSettings&, Bundles&, Catalog&, DataFolder&, EventSources&, Feeds&, Fleet&,
               Fonts&, Gate&, GuestCode&, Guests&, Health&, History&, Images&, LiveShow&,
               LiveSources&, Midi&, PanelUrl&, PlaylistPlayer&, Pointing&, PresetReferences&,
               Presets&, RecentLog&, Scheduler&, Screens&, Screenshots&, Shaders&, SignalStore&,
               TempoKeeper&, Thumbnails&, Tokens&, Undo&, Viewers&>;

/// Calls a handler with the request, and with the services that its other parameters name.
template <auto Handler>
http::Response call(const RouteServices& services, const http::Request& request) {
    return [&]<class... Service>(http::Response (*handler)(const http::Request&, Service&...)) {
        return handler(request, std::get<Service&>(services)...);
    }(Handler);
}

/// A route that is not yet tied to a running server.
struct Endpoint {
    using Handler = http::Response (*)(const RouteServices&, const http::Request&);
    /// See `document` in conditions.hpp.
    struct Document {
        Handler read;
        std::vector<const char*> live_keys;
    };

    const char* method;
    const char* pattern;
    http::Audience audience;
    Handler handler;
    std::uint64_t body_limit = http::max_body_bytes;
    bool streams_body = false;
    std::optional<Document> document;
};

using Endpoints = std::vector<Endpoint>;

Endpoints show_endpoints();
Endpoints effect_endpoints();
Endpoints shader_endpoints();
Endpoints picture_endpoints();
Endpoints screen_endpoints();
Endpoints event_endpoints();
Endpoints image_endpoints();
Endpoints font_endpoints();
Endpoints source_endpoints();
Endpoints preset_endpoints();
Endpoints automation_endpoints();
Endpoints history_endpoints();
Endpoints bundle_endpoints();
Endpoints signal_endpoints();
Endpoints audio_endpoints();
Endpoints feed_endpoints();
Endpoints midi_endpoints();
Endpoints fleet_endpoints();
Endpoints access_endpoints();
Endpoints health_endpoints();
Endpoints file_endpoints();

Endpoints all_endpoints();
/// docs/openapi.json, which describes all of them but the panel's files.
std::string_view api_description();
/// Each that takes PATCH also takes POST, which is all that some buttons can send. The services
/// must outlive them.
std::vector<http::Route> routes_of(const RouteServices& services);

}  // namespace vitrine
