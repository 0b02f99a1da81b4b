#include "fleet/settings.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "base/json.hpp"
#include "base/problem.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_fleet_name = 64;
constexpr std::size_t max_groups = 32;

bool is_name_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
}

}  // namespace

bool is_fleet_name(std::string_view name) {
    return !name.empty() && name.size() <= max_fleet_name && name != "groups" &&
           std::ranges::all_of(name, is_name_letter);
}

void check_fleet_name(std::string_view name, std::string_view field) {
    if (is_fleet_name(name)) return;
    throw Problem(
        Cause::WrongValue,
        fmt::format(R"({} must be 1 to {} of a-z, 0-9, '_' and '-', other than "groups", )"
                    "not {}",
                    field, max_fleet_name, quote(name)));
}

void check_fleet_settings(const FleetSettings& settings) {
    const auto require = [](bool good, const std::string& complaint) {
        if (!good) throw Problem(Cause::WrongValue, complaint);
    };
    check_fleet_name(settings.name, "--name");
    for (const std::string& group : settings.groups) {
        check_fleet_name(group, "--group");
    }
    require(settings.groups.size() <= max_groups,
            fmt::format("a display may be in {} groups", max_groups));
    if (settings.follow.empty()) return;
    check_fleet_name(settings.follow, "--follow");
    require(settings.broker.has_value(), "--follow needs --mqtt");
    require(settings.follow != settings.name,
            "--follow names this display itself; give it another --name");
}

std::string name_of_host() {
    std::array<char, 256> host{};
    gethostname(host.data(), host.size() - 1);
    std::string name = host.data();
    name.resize(std::min({name.size(), name.find('.'), max_fleet_name}));
    std::ranges::transform(name, name.begin(), [](unsigned char c) {
        const auto lower = static_cast<char>(std::tolower(c));
        return is_name_letter(lower) ? lower : '-';
    });
    return is_fleet_name(name) ? name : "display";
}

}  // namespace vitrine
