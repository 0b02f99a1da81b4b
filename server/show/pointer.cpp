#include "show/pointer.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/quaternion.hpp>
#include <nlohmann/json.hpp>

#include "show/views.hpp"

namespace vitrine {
namespace {

using PointerType = PointerEvent::Type;

/// Drags are measured in the pixels of a picture whose shorter side is this long.
constexpr double drag_side = 720;
constexpr double pixels_per_radian = 100;
constexpr double click_pixels = 10;
constexpr double zoom_per_notch = 1.1;
/// A drag may leave the picture, but not by more than this many times its size.
constexpr double max_reach = 100;

/// Changes the parameter of a role, if the layer's effect has one.
template <class Change>
bool drive(Show& show, const std::string& id, ParamRole role, const Context& context,
           const Change& change) {
    if (!show.find(id)) return false;
    Layer& layer = show.layer(id);
    const auto info = context.library.effect(shown_effect(layer, context.library));
    const ParamSpec* spec = info ? info->with_role(role) : nullptr;
    if (!spec) return false;
    // A finger takes hold of a gliding value where it is, not where it is going.
    const Value now =
        info->id == layer.effect
            ? values_at(layer, *info, show.output, context.now)[spec - info->params.data()].value
            : setting(layer, info->id, *spec);
    const std::optional<Value> value = fit_value(*spec, change(now));
    if (value && *value != now) set_value(show, layer, info->id, spec->id, *value, context);
    return true;
}

Value turned_by_drag(const Value& rotation, double dx, double dy) {
    const auto& q = std::get<Numbers>(rotation);
    const double length = std::hypot(dx, dy);
    const glm::dquat turned =
        glm::angleAxis(length / pixels_per_radian, glm::dvec3(dy, dx, 0) / length) *
        glm::dquat(q[3], q[0], q[1], q[2]);
    return Numbers{turned.x, turned.y, turned.z, turned.w};
}

void drag_to(Show& show, double x, double y, double aspect, const Context& context) {
    Pointer& pointer = show.pointer;
    const Layer* layer = show.find(pointer.layer);
    const Properties placed = layer ? properties_at(*layer, context.now) : Properties();
    const LayerPlace place(placed, aspect);
    const LayerPlace::Point from =
        place.to_layer({std::exchange(pointer.x, x), std::exchange(pointer.y, y)});
    const LayerPlace::Point to = place.to_layer({x, y});
    // A finger turns a scene as far in a small layer as in a large one.
    const auto& rect = std::get<Numbers>(placed[Property::Rect]);
    const double dx = (to[0] - from[0]) * rect[2] * drag_side * std::max(aspect, 1.0);
    const double dy = (to[1] - from[1]) * rect[3] * drag_side / std::min(aspect, 1.0);
    pointer.travelled += std::hypot(dx, dy);
    if (dx != 0 || dy != 0) {
        drive(show, pointer.layer, ParamRole::View, context,
              [&](const Value& rotation) { return turned_by_drag(rotation, dx, dy); });
    }
    drive(show, pointer.layer, ParamRole::Pointer, context, [&](const Value&) {
        return Numbers{std::clamp(to[0], 0.0, 1.0), std::clamp(to[1], 0.0, 1.0)};
    });
}

PointerResult continue_press(Show& show, const PointerEvent& event, double aspect,
                             const Context& context) {
    Pointer& pointer = show.pointer;
    pointer.heard = context.now;
    if (event.type == PointerType::Leave) return {true, pointer.layer};
    drag_to(show, event.x.value_or(pointer.x), event.y.value_or(pointer.y), aspect, context);
    pointer.down = event.type != PointerType::Up;
    const bool click = !pointer.down && pointer.travelled < click_pixels;
    return {true, pointer.layer,
            click && drive(show, pointer.layer, ParamRole::Selection, context, std::identity())};
}

}  // namespace

PointerEvent read_pointer_event(const Json& body) {
    expect_object(body, "a pointer event", {"type", "x", "y", "delta", "id", "layer"});
    constexpr std::array<std::string_view, 5> names{"down", "move", "up", "wheel", "leave"};
    const Json& type = required(body, "a pointer event", "type");
    const auto* name = std::ranges::find(names, read_string(type, "type"));
    if (name == names.end()) refuse("type", "one of down, move, up, wheel, leave", type);

    PointerEvent event{static_cast<PointerType>(name - names.begin())};
    const auto coordinate = [&](const char* key) -> std::optional<double> {
        const bool needed = event.type == PointerType::Down || event.type == PointerType::Move;
        if (!needed && !member(body, key)) return std::nullopt;
        const bool may_leave = event.type != PointerType::Down && event.type != PointerType::Wheel;
        return read_number(required(body, "this pointer event", key), key,
                           may_leave ? -max_reach : 0, may_leave ? max_reach : 1);
    };
    event.x = coordinate("x");
    event.y = coordinate("y");
    if (event.type == PointerType::Wheel || member(body, "delta")) {
        event.delta = read_number(required(body, "a wheel event", "delta"), "delta", -1000, 1000);
    }
    if (const Json* id = member(body, "id")) {
        if (!id->is_string() && !id->is_number()) refuse("id", "a string or a number", *id);
        event.owner = excerpt(*id);
    }
    if (const Json* layer = member(body, "layer"); layer && !layer->is_null()) {
        event.layer = read_string(*layer, "layer");
    }
    return event;
}

const Layer* pointer_layer(const Show& show, const std::string& named, LayerPlace::Point at,
                           double aspect, const Context& context) {
    if (!named.empty()) return &show.layer(named);
    const Library& library = context.library;
    at = {std::clamp(at[0], 0.0, 1.0), std::clamp(at[1], 0.0, 1.0)};
    const auto found =
        std::find_if(show.layers.rbegin(), show.layers.rend(), [&](const Layer& layer) {
            const auto info = library.effect(shown_effect(layer, library));
            return layer.enabled() && info && info->takes_pointer() &&
                   LayerPlace(properties_at(layer, context.now), aspect).contains(at);
        });
    return found == show.layers.rend() ? nullptr : &*found;
}

PointerResult apply_pointer(Show& show, const PointerEvent& event, double aspect,
                            const Context& context) {
    Pointer& pointer = show.pointer;
    const double x = event.x.value_or(pointer.x);
    const double y = event.y.value_or(pointer.y);
    const Layer* layer = pointer_layer(show, event.layer, {x, y}, aspect, context);
    const std::string id = layer ? layer->id : "";
    const bool owns = pointer.down && pointer.owner == event.owner;
    if (pointer.down && !owns) {
        const bool abandoned = context.now - pointer.heard > pointer_takeover_seconds;
        const bool takes = event.type == PointerType::Down && abandoned;
        if (!takes && event.type != PointerType::Wheel) return {false, pointer.layer};
    }
    if (event.type == PointerType::Wheel) {
        const bool zoomed = drive(show, id, ParamRole::Zoom, context, [&](const Value& distance) {
            return std::get<double>(distance) / std::pow(zoom_per_notch, event.delta);
        });
        return {zoomed, id};
    }
    if (owns && event.type != PointerType::Down)
        return continue_press(show, event, aspect, context);
    if (!layer && !pointer.down) pointer.present = false;
    if (!layer || event.type == PointerType::Up) return {false, id};

    const bool down = event.type == PointerType::Down;
    pointer = {.x = x,
               .y = y,
               .present = event.type != PointerType::Leave && x >= 0 && x <= 1 && y >= 0 && y <= 1,
               .down = down,
               .presses = pointer.presses + (down ? 1 : 0),
               .layer = id,
               .owner = event.owner,
               .heard = context.now};
    if (down) drag_to(show, x, y, aspect, context);
    return {true, id};
}

void select_object(Show& show, const std::string& layer, int object, const Context& context) {
    drive(show, layer, ParamRole::Selection, context,
          [object](const Value&) { return static_cast<double>(object); });
}

void release_lost_pointer(Show& show, double now) {
    if (now - show.pointer.heard > pointer_release_seconds) {
        show.pointer.down = show.pointer.present = false;
    }
}

}  // namespace vitrine
