#include "remote/osc_routes.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "stage/venue.hpp"

namespace vitrine {
namespace {

void recall_by_osc(Venue& venue, const std::vector<OscValue>& values) {
    const auto* name = values.empty() ? nullptr : std::get_if<std::string>(values.data());
    const auto* seconds = values.size() == 2 ? std::get_if<double>(&values[1]) : nullptr;
    if (!name || (values.size() > 1 && !seconds)) {
        throw Problem(Cause::WrongValue,
                      "it takes a preset's name and, if you like, a fade in seconds");
    }
    std::vector<std::string> skipped;
    venue.stage.change(
        Author::Owner,
        venue.presets.recall(*name, {{"fade", seconds ? *seconds : 0}}, Author::Owner, skipped));
    if (!skipped.empty()) {
        throw Problem(Cause::Conflict,
                      fmt::format("recalled in part: {}", fmt::join(skipped, "; ")));
    }
}

}  // namespace

void route_osc(Venue& venue, const std::string& address, const std::vector<OscValue>& values) {
    if (address == "/presets/recall") {
        if (!is_release(values)) recall_by_osc(venue, values);
    } else if (address == "/playlist/next" || address == "/playlist/previous") {
        if (!is_release(values)) venue.conductor.skip(address.ends_with("next") ? 1 : -1);
    } else {
        venue.stage.change(Author::Owner, [&](Show& show, Context& context) {
            apply_osc(show, address, values, context);
        });
    }
}

}  // namespace vitrine
