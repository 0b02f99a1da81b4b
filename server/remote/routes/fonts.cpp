#include "library/fonts.hpp"

#include <nlohmann/json.hpp>

#include "remote/http/multipart.hpp"
#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

Response get_fonts(const Request& /*request*/, Fonts& fonts) {
    return json_reply(fonts.json());
}

Response get_font(const Request& request, Fonts& fonts) {
    return {200, "font/sfnt", fonts.read(request.parameters.at("name"))};
}

Response put_font(const Request& request, Fonts& fonts) {
    const std::string& name = request.parameters.at("name");
    std::string_view file = request.body;
    if (http::has_parts(request)) {
        const std::vector<http::Part> parts = http::parts_of(request);
        if (parts.size() != 1) throw Problem(Cause::WrongValue, "send one font at a time");
        file = parts[0].content;
    }
    const WhenTaken taken = when_taken(request);
    const bool replaces = taken == WhenTaken::Replace && fonts.has(name);
    return json_reply(font_json(fonts.put(name, file, taken)), replaces ? 200 : 201);
}

Response delete_font(const Request& request, Fonts& fonts) {
    fonts.remove(request.parameters.at("name"));
    return no_content();
}

}  // namespace

Endpoints font_endpoints() {
    return {
        {"GET", "/api/v1/fonts", Audience::Owner, call<get_fonts>},
        {"GET", "/api/v1/fonts/{name}", Audience::Owner, call<get_font>},
        {"PUT", "/api/v1/fonts/{name}", Audience::Owner, call<put_font>, max_font_bytes},
        {"DELETE", "/api/v1/fonts/{name}", Audience::Owner, call<delete_font>},
    };
}

}  // namespace vitrine
