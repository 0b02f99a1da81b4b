// The files that are part of the program: the panel, and the API's description.

#include "api_files.hpp"
#include "panel_files.hpp"
#include "remote/routes/endpoints.hpp"

namespace vitrine {
namespace {

http::Response embedded(const File& file, const char* type) {
    http::Response response{200, type, std::string(file.bytes())};
    response.headers.set(
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    // The address of a first visit holds the token.
    response.headers.set("Referrer-Policy", "no-referrer");
    return response;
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
        {"GET", "/api/v1/openapi.json", Audience::Owner,
         [](auto&, auto&) { return embedded(api_files::openapi_json, "application/json"); }},
    };
}

}  // namespace vitrine
