#include "remote/routes/exchange.hpp"

#include <fstream>
#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "base/text.hpp"
#include "show/views.hpp"

namespace vitrine {
namespace {

/// A number if it reads as one, else the text, for the strict readers to refuse.
std::optional<Json> query_value(const Request& request, const char* key) {
    const auto found = request.query.find(key);
    if (found == request.query.end()) return std::nullopt;
    const std::optional<double> number = parse_number(found->second);
    return number && std::isfinite(*number) ? plain_number(*number) : Json(found->second);
}

}  // namespace

Json json_body(const Request& request) {
    if (request.body.empty())
        throw Problem(Cause::Malformed, "this request needs a JSON object as its body");
    return parse_json(request.body);
}

Json optional_json_body(const Request& request) {
    return request.body.empty() ? Json::object() : parse_json(request.body);
}

std::optional<double> query_number(const Request& request, const char* key, double min,
                                   double max) {
    const std::optional<Json> value = query_value(request, key);
    return value ? std::optional(read_number(*value, key, min, max)) : std::nullopt;
}

std::optional<int> query_int(const Request& request, const char* key, int min, int max) {
    const std::optional<Json> value = query_value(request, key);
    return value ? std::optional(read_int(*value, key, min, max)) : std::nullopt;
}

WhenTaken when_taken(const Request& request) {
    const std::optional<Json> keep = query_value(request, "keep");
    if (keep && *keep != "both") refuse("keep", "\"both\"", *keep);
    return keep ? WhenTaken::KeepBoth : WhenTaken::Replace;
}

Response json_reply(const Json& json, int status) {
    return {status, "application/json", print_json(json) + '\n'};
}

Response jpeg_reply(std::string bytes) {
    return {200, "image/jpeg", std::move(bytes)};
}

Response file_reply(const std::filesystem::path& path, std::string_view content_type) {
    const auto file = std::make_shared<std::ifstream>(path, std::ios::binary | std::ios::ate);
    if (!*file) throw Problem(Cause::NotFound, "the file has just been removed");
    Response response{200, std::string(content_type)};
    response.headers.set("Content-Length", std::to_string(file->tellg()));
    response.stream = [file](http::Sink& sink) {
        std::string piece(std::size_t{256} << 10, '\0');
        file->seekg(0);
        while (file->read(piece.data(), std::ssize(piece)).gcount() > 0 &&
               sink.write(std::string_view(piece).substr(0, file->gcount()))) {
        }
    };
    return response;
}

Response revised_reply(const Json& json, const ShowSnapshot& view, int status) {
    Response response = json_reply(json, status);
    response.headers.set("X-Vitrine-Revision", std::to_string(view.show->revision));
    return response;
}

Json show_json(const ShowSnapshot& view) {
    return show_json(*view.show, view.library, monotonic_now());
}

}  // namespace vitrine
