// The files that are part of the program: the panel, and the API's description.

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "api_files.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "panel_files.hpp"
#include "remote/access/urls.hpp"
#include "remote/routes/endpoints.hpp"

namespace vitrine {
namespace {

http::Response embedded(const File& file, const char* type,
                        std::string_view style_sources = "'self'") {
    http::Response response{200, type, std::string(file.bytes())};
    response.headers.set(
        "Content-Security-Policy",
        fmt::format("default-src 'none'; script-src 'self'; style-src {}; img-src 'self' blob:; "
                    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
                    "frame-ancestors 'none'",
                    style_sources));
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

/// CodeMirror writes a style element of its own, which the nonce lets through.
http::Response panel_page(const http::Request& /*request*/) {
    constexpr std::string_view blank = "@nonce@";
    const std::string nonce = random_hex();
    http::Response page = embedded(panel_files::index_html, "text/html; charset=utf-8",
                                   fmt::format("'self' 'nonce-{}'", nonce));
    page.body.replace(page.body.find(blank), blank.size(), nonce);
    return page;
}

template <const File& Script>
http::Response panel_script(const http::Request& /*request*/) {
    return embedded(Script, "text/javascript; charset=utf-8");
}

template <const File& Styles>
http::Response panel_styles(const http::Request& /*request*/) {
    return embedded(Styles, "text/css; charset=utf-8");
}

}  // namespace

std::string_view api_description() {
    return api_files::openapi_json.bytes();
}

Endpoints file_endpoints() {
    using http::Audience;
    return {
        {"GET", "/", Audience::Anyone, call<panel_page>},
        {"GET", "/panel.js", Audience::Anyone, call<panel_script<panel_files::panel_js>>},
        {"GET", "/shared.js", Audience::Anyone, call<panel_script<panel_files::shared_js>>},
        {"GET", "/editor.js", Audience::Anyone, call<panel_script<panel_files::editor_js>>},
        {"GET", "/panel.css", Audience::Anyone, call<panel_styles<panel_files::panel_css>>},
        {"GET", "/editing.css", Audience::Anyone, call<panel_styles<panel_files::editing_css>>},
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
