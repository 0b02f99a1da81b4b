#include "fleet/fleet.hpp"

#include <nlohmann/json.hpp>

#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

Response get_fleet(const Request& /*request*/, Fleet& fleet) {
    return json_reply(fleet.json());
}

Response post_fleet_command(const Request& request, Fleet& fleet) {
    return json_reply(fleet.send(json_body(request)), 202);
}

Response get_display_thumbnail(const Request& request, Fleet& fleet) {
    return jpeg_reply(fleet.thumbnail(request.parameters.at("name"), request.stopping));
}

Response get_asset(const Request& request, Fleet& fleet) {
    constexpr const char* type = "application/octet-stream";
    const FileContent content = fleet.asset(request.parameters.at("sha256"));
    const auto* path = std::get_if<std::filesystem::path>(&content);
    return path ? file_reply(*path, type) : Response{200, type, std::get<std::string>(content)};
}

}  // namespace

Endpoints fleet_endpoints() {
    return {
        {"GET", "/api/v1/fleet", Audience::Owner, call<get_fleet>},
        {"POST", "/api/v1/fleet/commands", Audience::Owner, call<post_fleet_command>},
        {"GET", "/api/v1/fleet/{name}/thumbnail.jpg", Audience::Owner, call<get_display_thumbnail>},
        {"GET", "/api/v1/assets/{sha256}", Audience::Follower, call<get_asset>},
    };
}

}  // namespace vitrine
