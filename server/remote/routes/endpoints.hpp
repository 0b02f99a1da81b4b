#pragma once

#include <vector>

#include "remote/access/gate.hpp"
#include "remote/http/route.hpp"

namespace vitrine {

class Venue;

/// What the routes work on.
struct Site {
    Venue& venue;
    Gate& gate;
    Tokens& tokens;
    /// Where a phone finds the panel. Asked each time, since the network may come up late.
    std::function<std::string()> url;
};

/// A route that is not yet tied to a running server.
struct Endpoint {
    const char* method;
    const char* pattern;
    http::Audience audience;
    http::Response (*handler)(const Site&, const http::Request&);
    std::size_t body_limit = http::max_body_bytes;
};

using Endpoints = std::vector<Endpoint>;

Endpoints show_endpoints();
Endpoints effect_endpoints();
Endpoints picture_endpoints();
Endpoints event_endpoints();
Endpoints image_endpoints();
Endpoints preset_endpoints();
Endpoints access_endpoints();
Endpoints health_endpoints();
Endpoints file_endpoints();

Endpoints all_endpoints();
/// docs/openapi.json, which describes all of them but the panel's files.
std::string_view api_description();
/// The site must outlive them.
std::vector<http::Route> routes_of(const Site& site);

}  // namespace vitrine
