#include "remote/routes/conditions.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/problem.hpp"

namespace vitrine {
namespace {

bool lists_tag(std::string_view list, const std::optional<std::string>& tag) {
    while (tag && !list.empty()) {
        std::string listed(http::trimmed(http::take_until(list, ',')));
        if (listed.starts_with("W/")) listed.erase(0, 2);
        std::erase(listed, '"');
        if (listed == "*" || listed == *tag) return true;
    }
    return false;
}

}  // namespace

Endpoint document(Endpoint get, std::vector<const char*> live_keys, Endpoint::Handler read) {
    get.document = {read ? read : get.handler, std::move(live_keys)};
    return get;
}

void require_conditions(const http::Request& request, const std::optional<std::string>& tag,
                        std::string_view what) {
    if (const auto given = request.headers.get("If-Match"); given && !lists_tag(*given, tag)) {
        throw Problem(Cause::Stale,
                      fmt::format("{} has changed: If-Match is {}, and {}", what, quote(*given),
                                  tag ? "its revision is now " + *tag : "it does not exist"));
    }
    if (const auto given = request.headers.get("If-None-Match"); given && lists_tag(*given, tag)) {
        throw Problem(Cause::Stale, fmt::format("{} exists already, and If-None-Match is {}", what,
                                                quote(*given)));
    }
}

std::string DocumentGuard::tag_of(const http::Response& reply) const {
    std::string lasting = reply.body;
    if (!document_.live_keys.empty()) {
        Json json = parse_json(reply.body);
        for (const char* key : document_.live_keys) {
            json.erase(key);
        }
        lasting = print_json(json);
    }
    return fmt::format("{:x}", std::hash<std::string>()(lasting));
}

std::optional<std::string> DocumentGuard::present_tag(const RouteServices& services,
                                                      const http::Request& request) const {
    try {
        return tag_of(document_.read(services, request));
    } catch (const Problem& problem) {
        return problem.cause() == Cause::NotFound ? std::nullopt : std::optional("unreadable");
    }
}

http::Response DocumentGuard::handle(Endpoint::Handler handler, const RouteServices& services,
                                     const http::Request& request) {
    const bool reads = request.method == "GET" || request.method == "HEAD";
    const auto turn = reads ? std::unique_lock<std::mutex>() : std::unique_lock(writing_);
    if (!reads && (request.headers.get("If-Match") || request.headers.get("If-None-Match"))) {
        require_conditions(request, present_tag(services, request), quote(request.path.back()));
    }
    http::Response reply = handler(services, request);
    if (const auto tag = reads ? tag_of(reply) : present_tag(services, request))
        reply.headers.set("ETag", '"' + *tag + '"');
    return reply;
}

}  // namespace vitrine
