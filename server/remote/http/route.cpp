#include "remote/http/route.hpp"

#include <fmt/format.h>

#include <set>

#include "base/json.hpp"
#include "remote/http/problem_reply.hpp"

namespace vitrine::http {
namespace {

/// Calls `found(name, segment)` for each {name} on the way.
bool fits(std::string_view pattern, const std::vector<std::string>& path, const auto& found) {
    pattern.remove_prefix(1);
    for (const std::string& segment : path) {
        const std::string_view wanted = take_until(pattern, '/');
        if (segment.empty()) return false;
        if (wanted.starts_with('{')) {
            found(wanted.substr(1, wanted.size() - 2), segment);
        } else if (wanted != segment) {
            return false;
        }
    }
    return pattern.empty();
}

bool fits(std::string_view pattern, const std::vector<std::string>& path) {
    return fits(pattern, path, [](std::string_view, const std::string&) {});
}

}  // namespace

const Route* find_route(std::span<const Route> routes, Request& request) {
    const std::string_view method =
        request.method == "HEAD" ? "GET" : std::string_view(request.method);
    for (const Route& route : routes) {
        if (route.method != method || !fits(route.pattern, request.path)) continue;
        fits(route.pattern, request.path, [&](std::string_view name, const std::string& segment) {
            request.parameters.emplace(name, segment);
        });
        return &route;
    }
    return nullptr;
}

Response no_route(std::span<const Route> routes, const Request& request) {
    std::set<std::string_view> methods;
    for (const Route& route : routes) {
        if (fits(route.pattern, request.path)) methods.insert(route.method);
    }
    if (methods.contains("GET")) methods.insert("HEAD");

    const std::string path = quote(fmt::format("/{}", fmt::join(request.path, "/")));
    if (methods.empty()) {
        return problem_reply(
            {Cause::NotFound,
             fmt::format("there is nothing at {}; /api/v1/openapi.json lists the routes", path)});
    }
    const std::string allowed = fmt::format("{}", fmt::join(methods, ", "));
    Response response = problem_reply(
        {Cause::WrongMethod, fmt::format("{} takes {}, not {}", path, allowed, request.method)});
    response.headers.set("Allow", allowed);
    return response;
}

}  // namespace vitrine::http
