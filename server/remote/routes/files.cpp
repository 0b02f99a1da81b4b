// The files that are part of the program: the panel, and the API's description.

#include <nlohmann/json.hpp>

#include "api_files.hpp"
#include "base/json.hpp"
#include "panel_files.hpp"
#include "remote/access/urls.hpp"
#include "remote/routes/endpoints.hpp"

namespace vitrine {
namespace {

http::Response embedded(const File& file, const char* type) {
    http::Response response{200, type, std::string(file.bytes())};
    response.headers.set(
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'");
    // The address of a first visit holds the token.
    response.headers.set("Referrer-Policy", "no-referrer");
    return response;
}

/// A token that works goes into the start address, for home screens that share no storage with
/// their browser. It follows the #, and so is not sent again.
http::Response manifest(const http::Request& request) {
    std::string start = "./";
    if (!request.token.empty()) {
        const std::string link = url_with_token(start, request.token);
        start += "#first-" + link.substr(link.find('?') + 1);
    }
    const Json icon{{"src", "icon.png"},
                    {"sizes", "512x512"},
                    {"type", "image/png"},
                    {"purpose", "any maskable"}};
    const Json json{{"name", "Vitrine"},
                    {"start_url", start},
                    {"scope", "./"},
                    {"display", "standalone"},
                    {"background_color", "#0a0b0e"},
                    {"theme_color", "#0b0c0f"},
                    {"icons", Json::array({icon})}};
    return {200, "application/manifest+json", print_json(json)};
}

}  // namespace

std::string_view api_description() {
    return api_files::openapi_json.bytes();
}

Endpoints file_endpoints() {
    using http::Audience;
    return {
        {"GET", "/", Audience::Anyone,
         [](auto&, auto&) {
             return embedded(panel_files::index_html, "text/html; charset=utf-8");
         }},
        {"GET", "/panel.js", Audience::Anyone,
         [](auto&, auto&) {
             return embedded(panel_files::panel_js, "text/javascript; charset=utf-8");
         }},
        {"GET", "/panel.css", Audience::Anyone,
         [](auto&, auto&) { return embedded(panel_files::panel_css, "text/css; charset=utf-8"); }},
        {"GET", "/icon.svg", Audience::Anyone,
         [](auto&, auto&) { return embedded(panel_files::icon_svg, "image/svg+xml"); }},
        {"GET", "/icon.png", Audience::Anyone,
         [](auto&, auto&) { return embedded(panel_files::icon_png, "image/png"); }},
        {"GET", "/manifest.webmanifest", Audience::Anyone, call<manifest>},
        {"GET", "/api/v1/openapi.json", Audience::Owner,
         [](auto&, auto&) { return embedded(api_files::openapi_json, "application/json"); }},
    };
}

}  // namespace vitrine
