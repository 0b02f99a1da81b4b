#include "link/scene.hpp"

#include <nlohmann/json.hpp>

#include "show/wire.hpp"

namespace vitrine {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(EffectVersion, number)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FontFolder, path, version)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DisplaySettings, headless, fullscreen, monitor, rotate, width,
                                   height, size_given, fps)

Json scene_to_wire(const Scene& scene) {
    return {{"sequence", scene.sequence}, {"show", to_wire(scene.show)},
            {"effects", scene.effects},   {"images", scene.images},
            {"fonts", scene.fonts},       {"screens", stored_layout(scene.screens, 0)},
            {"in_step", scene.in_step}};
}

Scene scene_from_wire(const Json& json) {
    return {json.at("sequence"), show_from_wire(json.at("show")),
            json.at("effects"),  json.at("images"),
            json.at("fonts"),    read_layout(json.at("screens"), 0),
            json.at("in_step")};
}

Json display_to_wire(const DisplaySettings& settings) {
    return settings;
}

DisplaySettings display_from_wire(const Json& json) {
    return json.get<DisplaySettings>();
}

}  // namespace vitrine
