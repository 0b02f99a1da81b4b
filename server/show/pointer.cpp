#include "show/pointer.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "show/flick.hpp"
#include "show/touches.hpp"
#include "show/views.hpp"

namespace vitrine {
namespace {

using PointerType = PointerEvent::Type;

constexpr double click_pixels = 10;
constexpr double zoom_per_notch = 1.1;
/// A drag may leave the picture, but not by more than this many times its size.
constexpr double max_reach = 100;

/// Changes the parameter of a role, if the layer's effect has one.
template <class Change>
bool drive(Show& show, const std::string& id, ParamRole role, const Context& context,
           const PointerRules& rules, const Change& change) {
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
    const std::optional<Value> value =
        fit_value(rules.limits ? rules.limits(layer, info->id, *spec) : *spec, change(now));
    if (value && *value != now) set_value(show, layer, info->id, spec->id, *value, context);
    return true;
}

/// The rotation that a drag turns, if the layer shows its own effect and that has one.
const ParamSpec* view_of(const Layer& layer, const Library& library) {
    const auto info = library.can_show(layer.effect) ? library.effect(layer.effect) : nullptr;
    return info ? info->with_role(ParamRole::View) : nullptr;
}

void let_coast(Show& show, const Context& context) {
    const std::optional<Glide> flick = flick_of(show.pointer.track, context.now);
    if (!flick || show.output.running_speed() == 0 || !show.find(show.pointer.layer)) return;
    Layer& layer = show.layer(show.pointer.layer);
    const ParamSpec* view = view_of(layer, context.library);
    if (!view) return;
    drive(show, layer.id, ParamRole::View, context, {},
          [&](const Value& rotation) { return turned(std::get<Numbers>(rotation), flick->turn); });
    layer.glides[view->id] = *flick;
}

void stop_coasting(Show& show, Layer& layer, const Context& context) {
    const ParamSpec* view = view_of(layer, context.library);
    const auto glide = view ? layer.glides.find(view->id) : layer.glides.end();
    if (glide == layer.glides.end() || glide->second.turn.empty()) return;
    const auto rest = std::get<Numbers>(setting(layer, layer.effect, *view));
    set_value(show, layer, layer.effect, view->id, coasting(glide->second, rest, context.now),
              context);
}

void drag_to(Show& show, const PointerEvent& event, double aspect, const Context& context,
             const PointerRules& rules) {
    Pointer& pointer = show.pointer;
    const double x = event.x.value_or(pointer.x);
    const double y = event.y.value_or(pointer.y);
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
    if (event.time) {
        const TrackPoint last = pointer.track.empty() ? TrackPoint{} : pointer.track.back();
        extend_track(pointer.track, {*event.time, last.x + dx, last.y + dy});
    } else {
        pointer.track.clear();
    }
    if (dx != 0 || dy != 0) {
        drive(show, pointer.layer, ParamRole::View, context, rules, [&](const Value& rotation) {
            return turned(std::get<Numbers>(rotation),
                          {dy / pixels_per_radian, dx / pixels_per_radian, 0});
        });
    }
    drive(show, pointer.layer, ParamRole::Pointer, context, rules, [&](const Value&) {
        return Numbers{std::clamp(to[0], 0.0, 1.0), std::clamp(to[1], 0.0, 1.0)};
    });
}

PointerResult continue_press(Show& show, const PointerEvent& event, double aspect,
                             const Context& context, const PointerRules& rules) {
    Pointer& pointer = show.pointer;
    pointer.heard = context.now;
    if (event.type == PointerType::Leave) return {true, pointer.layer};
    drag_to(show, event, aspect, context, rules);
    pointer.down = event.type != PointerType::Up;
    const bool click = !pointer.down && pointer.travelled < click_pixels;
    if (!pointer.down && !click) let_coast(show, context);
    return {
        true, pointer.layer,
        click && drive(show, pointer.layer, ParamRole::Selection, context, {}, std::identity())};
}

/// The one pointer that drives parameters. `id` is of the layer that the event points at.
PointerResult apply_to_holder(Show& show, const PointerEvent& event, const std::string& id,
                              double aspect, const Context& context, const PointerRules& rules) {
    Pointer& pointer = show.pointer;
    const double x = event.x.value_or(pointer.x);
    const double y = event.y.value_or(pointer.y);
    const bool owns = pointer.down && pointer.owner == event.owner;
    if (pointer.down && !owns) {
        const bool abandoned = context.now - pointer.heard > pointer_takeover_seconds;
        const bool takes = event.type == PointerType::Down && abandoned;
        if (!takes && event.type != PointerType::Wheel) return {false, pointer.layer};
    }
    if (event.type == PointerType::Wheel) {
        const bool zoomed =
            drive(show, id, ParamRole::Zoom, context, rules, [&](const Value& distance) {
                return std::get<double>(distance) / std::pow(zoom_per_notch, event.delta);
            });
        return {zoomed, id};
    }
    if (owns && event.type != PointerType::Down)
        return continue_press(show, event, aspect, context, rules);
    if (id.empty() && !pointer.down) pointer.present = false;
    if (id.empty() || event.type == PointerType::Up) return {false, id};

    const bool down = event.type == PointerType::Down;
    pointer = {.x = x,
               .y = y,
               .present = event.type != PointerType::Leave && x >= 0 && x <= 1 && y >= 0 && y <= 1,
               .down = down,
               .presses = pointer.presses + (down ? 1 : 0),
               .layer = id,
               .owner = event.owner,
               .heard = context.now};
    if (down) {
        stop_coasting(show, show.layer(id), context);
        drag_to(show, event, aspect, context, rules);
    }
    return {true, id};
}

}  // namespace

PointerEvent read_pointer_event(const Json& body) {
    expect_object(body, "a pointer event", {"type", "x", "y", "delta", "id", "layer", "time"});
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
    if (const Json* time = member(body, "time")) event.time = read_number(*time, "time", 0, 1e12);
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
                           double aspect, const Context& context, const OpaqueMasks& masks) {
    if (!named.empty()) return &show.layer(named);
    const Library& library = context.library;
    at = {std::clamp(at[0], 0.0, 1.0), std::clamp(at[1], 0.0, 1.0)};
    const auto found =
        std::find_if(show.layers.rbegin(), show.layers.rend(), [&](const Layer& layer) {
            const auto info = library.effect(shown_effect(layer, library));
            return info && info->takes_pointer() &&
                   LayerPlace(properties_at(layer, context.now), aspect).contains(at) &&
                   !is_hidden(show, layer, masks, aspect, context.now);
        });
    return found == show.layers.rend() ? nullptr : &*found;
}

PointerResult apply_pointer(Show& show, const PointerEvent& event, double aspect,
                            const Context& context, const PointerRules& rules) {
    const LayerPlace::Point at{event.x.value_or(show.pointer.x), event.y.value_or(show.pointer.y)};
    const Layer* layer = pointer_layer(show, event.layer, at, aspect, context, rules.masks);
    const std::string id = layer ? layer->id : "";
    const auto info =
        layer ? context.library.effect(shown_effect(*layer, context.library)) : nullptr;
    const std::optional<std::string> touched =
        follow_touch(show, event, info && info->all_pointers ? id : "", context.now);
    const PointerResult result = apply_to_holder(show, event, id, aspect, context, rules);
    return touched && !result.accepted ? PointerResult{true, *touched} : result;
}

void select_object(Show& show, const std::string& layer, int object, const Context& context) {
    drive(show, layer, ParamRole::Selection, context, {},
          [object](const Value&) { return static_cast<double>(object); });
}

void release_lost_pointer(Show& show, double now) {
    drop_old_touches(show, now);
    if (now - show.pointer.heard > pointer_release_seconds) {
        show.pointer.down = show.pointer.present = false;
    }
}

}  // namespace vitrine
