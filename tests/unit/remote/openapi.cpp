#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <set>

#include "base/json.hpp"
#include "catch.hpp"
#include "remote/routes/endpoints.hpp"

namespace vitrine {
namespace {

/// Each as "GET /path for AUDIENCE".
using Operations = std::set<std::string>;

Operations routed_operations() {
    constexpr std::array audiences{"anyone", "guest", "owner", "follower"};
    const std::set<std::string> panel{"/",         "/panel.js", "/panel.css",
                                      "/icon.svg", "/icon.png", "/manifest.webmanifest"};
    const std::set<std::string> editor{"/shared.js", "/editor.js", "/editing.css"};
    Operations operations;
    for (const Endpoint& endpoint : all_endpoints()) {
        if (panel.contains(endpoint.pattern) || editor.contains(endpoint.pattern)) continue;
        operations.insert(std::string(endpoint.method) + ' ' + endpoint.pattern + " for " +
                          audiences.at(static_cast<std::size_t>(endpoint.audience)));
    }
    return operations;
}

Operations described_operations() {
    const Json paths = parse_json(api_description()).at("paths");
    Operations operations;
    for (const auto& path : paths.items()) {
        for (const auto& operation : path.value().items()) {
            if (operation.key() == "parameters") continue;
            std::string method = operation.key();
            std::ranges::transform(method, method.begin(), toupper);
            operations.insert(method + ' ' + path.key() + " for " +
                              operation.value().value("x-audience", "nobody"));
        }
    }
    return operations;
}

std::vector<std::string> only_in(const Operations& these, const Operations& others) {
    std::vector<std::string> extra;
    std::ranges::set_difference(these, others, std::back_inserter(extra));
    return extra;
}

TEST_CASE("the OpenAPI file has every route and no other, each with its audience") {
    const Operations routed = routed_operations();
    const Operations described = described_operations();
    REQUIRE_FALSE(routed.empty());
    const auto undescribed = only_in(routed, described);
    const auto unrouted = only_in(described, routed);
    CAPTURE(undescribed, unrouted);
    CHECK(undescribed.empty());
    CHECK(unrouted.empty());
}

}  // namespace
}  // namespace vitrine
