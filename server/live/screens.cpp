#include "live/screens.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

namespace vitrine {

Screens::Screens(DataFolder& folder, LiveShow& live, Images& images,
                 const RendererSupervisor& renderer, ChangeFeed& changes, int rotate)
    : folder_(folder),
      live_(live),
      images_(images),
      renderer_(renderer),
      changes_(changes),
      rotate_(rotate) {
    ScreenLayout layout = plain_layout(rotate_);
    folder_.load("screens.json", [&](const Json& json) { layout = read_layout(json, rotate_); });
    for (const ScreenSettings& screen : layout.screens) {
        if (!screen.mask.empty() && !images_.find(screen.mask))
            spdlog::error("the mask {} is gone, so its screen has none", quote(screen.mask));
    }
    live_.set_screens(std::move(layout));
}

Json Screens::json() const {
    Json json = layout_json(live_.screens());
    json["state"] = state_json(renderer_.status().screens);
    return json;
}

/// What is there already is not checked again: it must not stand in the way of another change.
void Screens::check(const ScreenLayout& layout) const {
    const ScreenLayout before = live_.screens();
    const int limit = renderer_.status().screens.max_side;
    if (layout.canvas && layout.canvas != before.canvas && limit > 0 &&
        std::max(layout.canvas->width, layout.canvas->height) > limit) {
        throw Problem(Cause::WrongValue,
                      fmt::format("canvas: {}x{} is past this GPU's limit of {} pixels a side",
                                  layout.canvas->width, layout.canvas->height, limit));
    }
    for (std::size_t i = 0; i < layout.screens.size(); ++i) {
        const std::string& mask = layout.screens[i].mask;
        if (mask.empty() || std::ranges::count(before.screens, mask, &ScreenSettings::mask) > 0)
            continue;
        const std::optional<KnownImage> image = images_.find(mask);
        if (image && image->serves(ParamType::Image) && is_still(image->source.kind)) continue;
        throw Problem(Cause::WrongValue,
                      fmt::format("screens[{}].mask cannot be {}: {}", i, quote(mask),
                                  image ? "a mask is a flat, still picture"
                                        : "there is no such image; GET /images lists them"));
    }
}

void Screens::replace(const Json& body) {
    constexpr double patience_seconds = 2;
    std::unique_lock turn(saving_);
    ScreenLayout layout = read_layout(body, rotate_);
    check(layout);
    folder_.save("screens.json", stored_layout(layout, rotate_));
    if (layout == live_.screens()) return;
    const std::uint64_t sequence = live_.set_screens(std::move(layout));
    changes_.announce(Topic::Screens);
    turn.unlock();
    renderer_.wait_until_drawn(sequence, patience_seconds);
}

void Screens::require_screen(int number) const {
    const std::size_t count = live_.screens().screens.size();
    if (std::cmp_less_equal(number, count)) return;
    throw Problem(Cause::NotFound,
                  fmt::format("there is no screen {}; the last one is {}", number, count));
}

void Screens::require_no_mask(const std::string& image) const {
    const std::vector<ScreenSettings> screens = live_.screens().screens;
    const auto found = std::ranges::find(screens, image, &ScreenSettings::mask);
    if (found == screens.end()) return;
    throw Problem(Cause::Conflict, fmt::format("the image {} is the mask of screen {}",
                                               quote(image), found - screens.begin() + 1));
}

}  // namespace vitrine
