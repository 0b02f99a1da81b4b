#include "screens/layout.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/problem.hpp"

namespace vitrine {
namespace {

constexpr std::array edge_names{"left", "right", "top", "bottom"};
constexpr int max_screen_side = 8192;
constexpr std::size_t max_screen_text = 255;

/// A null stands for the default, as a missing key does.
const Json* given_in(const Json& object, const char* key) {
    const Json* found = member(object, key);
    return found && !found->is_null() ? found : nullptr;
}

PictureSize read_pixels(const Json& json, const std::string& field, int max_side) {
    if (!json.is_array() || json.size() != 2) refuse(field, "a width and a height in pixels", json);
    return {read_int(json[0], field + "[0]", 1, max_side),
            read_int(json[1], field + "[1]", 1, max_side)};
}

std::string read_short_text(const Json& json, const std::string& field) {
    const std::string& text = read_string(json, field);
    if (text.size() > max_screen_text || text.find('\0') != std::string::npos)
        refuse(field, fmt::format("a name of up to {} bytes", max_screen_text), json);
    return text;
}

ScreenRegion read_region(const Json& json, const std::string& field) {
    constexpr double smallest = 0.001;
    // Thirds that are written as 0.667 and 0.334 still count.
    constexpr double furthest = 1.002;
    if (!json.is_array() || json.size() != 4) refuse(field, "x, y, width and height", json);
    ScreenRegion region{};
    for (std::size_t i = 0; i < region.size(); ++i) {
        region[i] = read_number(json[i], fmt::format("{}[{}]", field, i), i < 2 ? 0 : smallest, 1);
    }
    if (region[0] + region[2] > furthest || region[1] + region[3] > furthest)
        refuse(field, "a rectangle within the canvas, which ends at 1", json);
    return region;
}

/// A mirrored picture, as for rear projection, turns the other way at every corner.
bool is_convex(const ScreenCorners& corners) {
    constexpr double least_turn = 1e-4;
    std::array<double, 4> turns{};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto [a, b, c] = std::array{corners[i], corners[(i + 1) % 4], corners[(i + 2) % 4]};
        turns[i] = (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]);
    }
    const auto [least, most] = std::ranges::minmax(turns);
    return least > least_turn || most < -least_turn;
}

ScreenCorners read_corners(const Json& json, const std::string& field) {
    const auto is_pair = [](const Json& each) { return each.is_array() && each.size() == 2; };
    if (!json.is_array() || json.size() != 4 || !std::all_of(json.begin(), json.end(), is_pair))
        refuse(field, "four pairs of x and y", json);
    ScreenCorners corners{};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        for (std::size_t axis = 0; axis < 2; ++axis) {
            corners[i][axis] =
                read_number(json[i][axis], fmt::format("{}[{}][{}]", field, i, axis), -1, 2);
        }
    }
    if (!is_convex(corners)) {
        throw Problem(Cause::WrongValue,
                      field +
                          ": the corners cross, fold inwards or lie in a line; give the top left, "
                          "top right, bottom right and bottom left, in that order");
    }
    return corners;
}

EdgeBlend read_edge_blend(const Json& json, const std::string& field) {
    expect_object(json, field, {"left", "right", "top", "bottom", "gamma"});
    EdgeBlend blend;
    for (std::size_t i = 0; i < edge_names.size(); ++i) {
        if (const Json* share = given_in(json, edge_names[i]))
            blend.shares[i] = read_number(*share, field + '.' + edge_names[i], 0, 1);
    }
    if (const Json* gamma = given_in(json, "gamma"))
        blend.gamma = read_number(*gamma, field + ".gamma", 1, 4);
    return blend;
}

int read_quarter_turn(const Json& json, const std::string& field) {
    for (const int degrees : {0, 90, 180, 270, -90}) {
        if (json == degrees) return (degrees + 360) % 360;
    }
    refuse(field, "one of 0, 90, 180, 270", json);
}

ScreenSettings read_screen(const Json& json, const std::string& field, int rotate) {
    expect_object(json, field, {"monitor", "region", "size", "rotate", "corners", "blend", "mask"});
    ScreenSettings screen{.rotate = rotate};
    if (const Json* monitor = given_in(json, "monitor")) {
        screen.monitor = monitor->is_number_unsigned()
                             ? monitor->dump()
                             : read_short_text(*monitor, field + ".monitor");
    }
    if (const Json* region = given_in(json, "region"))
        screen.region = read_region(*region, field + ".region");
    if (const Json* size = given_in(json, "size"))
        screen.size = read_pixels(*size, field + ".size", max_screen_side);
    if (const Json* turn = given_in(json, "rotate"))
        screen.rotate = read_quarter_turn(*turn, field + ".rotate");
    if (const Json* corners = given_in(json, "corners"))
        screen.corners = read_corners(*corners, field + ".corners");
    if (const Json* blend = given_in(json, "blend"))
        screen.blend = read_edge_blend(*blend, field + ".blend");
    if (const Json* mask = given_in(json, "mask"))
        screen.mask = read_short_text(*mask, field + ".mask");
    return screen;
}

void require_own_monitors(const std::vector<ScreenSettings>& screens) {
    for (std::size_t i = 0; i < screens.size(); ++i) {
        const std::string& name = screens[i].monitor;
        for (std::size_t earlier = 0; earlier < i && !name.empty(); ++earlier) {
            if (strcasecmp(screens[earlier].monitor.c_str(), name.c_str()) != 0) continue;
            throw Problem(Cause::WrongValue,
                          fmt::format("screens {} and {} both name the monitor {}; split it with "
                                      "`xrandr --setmonitor` to give each a part",
                                      earlier + 1, i + 1, quote(name)));
        }
    }
}

Json pixels_json(const std::optional<PictureSize>& size) {
    return size ? Json{size->width, size->height} : Json();
}

template <std::size_t Count>
Json shares_json(const std::array<double, Count>& shares) {
    Json list = Json::array();
    for (const double share : shares) {
        list.push_back(plain_number(share));
    }
    return list;
}

Json screen_json(const ScreenSettings& screen) {
    Json blend{{"gamma", plain_number(screen.blend.gamma)}};
    for (std::size_t i = 0; i < edge_names.size(); ++i) {
        blend[edge_names[i]] = plain_number(screen.blend.shares[i]);
    }
    Json corners;
    for (std::size_t i = 0; screen.corners && i < screen.corners->size(); ++i) {
        corners.push_back(shares_json((*screen.corners)[i]));
    }
    return {{"monitor", text_or_null(screen.monitor)},
            {"region", shares_json(screen.region)},
            {"size", pixels_json(screen.size)},
            {"rotate", screen.rotate},
            {"corners", corners},
            {"blend", blend},
            {"mask", text_or_null(screen.mask)}};
}

Json unlike(const Json& object, const Json& defaults) {
    Json kept = Json::object();
    for (const auto& [key, value] : object.items()) {
        if (value == defaults.at(key)) continue;
        kept[key] = value.is_object() ? unlike(value, defaults.at(key)) : value;
    }
    return kept;
}

}  // namespace

ScreenLayout plain_layout(int rotate) {
    return {.screens = {{.rotate = rotate}}};
}

ScreenLayout read_layout(const Json& json, int rotate) {
    expect_object(json, "the screens", {"canvas", "grid", "adaptive", "whole", "screens", "state"});
    ScreenLayout layout = plain_layout(rotate);
    if (const Json* canvas = given_in(json, "canvas")) {
        layout.canvas = read_pixels(*canvas, "canvas", max_canvas_side);
        if (layout.canvas->width * layout.canvas->height > max_canvas_pixels)
            refuse("canvas", "no more pixels than 8192 by 8192 has", *canvas);
    }
    if (const Json* grid = given_in(json, "grid")) layout.grid = read_bool(*grid, "grid");
    if (const Json* adaptive = given_in(json, "adaptive"))
        layout.adaptive = read_bool(*adaptive, "adaptive");
    if (const Json* whole = given_in(json, "whole")) layout.whole = read_bool(*whole, "whole");
    const Json* screens = given_in(json, "screens");
    if (!screens) return layout;
    if (!screens->is_array() || screens->size() > max_screens)
        refuse("screens", fmt::format("a list of up to {} screens", max_screens), *screens);
    if (!screens->empty()) layout.screens.clear();
    for (const Json& screen : *screens) {
        layout.screens.push_back(
            read_screen(screen, fmt::format("screens[{}]", layout.screens.size()), rotate));
    }
    require_own_monitors(layout.screens);
    return layout;
}

Json layout_json(const ScreenLayout& layout) {
    Json screens = Json::array();
    for (const ScreenSettings& screen : layout.screens) {
        screens.push_back(screen_json(screen));
    }
    return {{"canvas", pixels_json(layout.canvas)},
            {"grid", layout.grid},
            {"adaptive", layout.adaptive},
            {"whole", layout.whole},
            {"screens", screens}};
}

Json stored_layout(const ScreenLayout& layout, int rotate) {
    const Json defaults = layout_json(plain_layout(rotate));
    Json stored = unlike(layout_json(layout), defaults);
    if (!stored.contains("screens")) return stored;
    for (Json& screen : stored["screens"]) {
        screen = unlike(screen, defaults.at("screens").front());
    }
    return stored;
}

}  // namespace vitrine
