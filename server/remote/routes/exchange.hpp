#pragma once

// What every route needs to read a request and to answer it.

#include <filesystem>
#include <optional>

#include "live/live_show.hpp"
#include "remote/routes/conditions.hpp"

namespace vitrine {

using http::Audience;
using http::Request;
using http::Response;

/// Throws a Problem if there is no body, or it is not JSON.
Json json_body(const Request& request);
/// An empty object if there is no body.
Json optional_json_body(const Request& request);

// Both throw a Problem for a value that is not such a number.
std::optional<double> query_number(const Request& request, const char* key, double min, double max);
std::optional<int> query_int(const Request& request, const char* key, int min, int max);

/// From `?keep=both`. Throws a Problem for another value.
WhenTaken when_taken(const Request& request);

inline bool is_guest(const Request& request) {
    return request.role == http::Role::Guest;
}

Response json_reply(const Json& json, int status = 200);
Response jpeg_reply(std::string bytes);
/// Opens the file now, and holds none of it in memory.
Response file_reply(const std::filesystem::path& path, std::string_view content_type);
inline Response no_content() {
    return {204};
}

/// The JSON, with the revision of the show that it was read from.
Response revised_reply(const Json& json, const ShowSnapshot& view, int status = 200);
Json show_json(const ShowSnapshot& view);

}  // namespace vitrine
