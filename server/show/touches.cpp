#include "show/touches.hpp"

#include <algorithm>

namespace vitrine {
namespace {

constexpr double ended_touch_seconds = 1;

/// A touch that has ended gives way first, and then one that seems to be lost.
bool make_room(std::vector<Touch>& touches, double now) {
    if (touches.size() < max_touches) return true;
    const auto least = std::ranges::min_element(
        touches, {}, [](const Touch& touch) { return std::pair(touch.down, touch.heard); });
    if (least->down && now - least->heard <= pointer_takeover_seconds) return false;
    touches.erase(least);
    return true;
}

}  // namespace

const Touch* touch_of(const Show& show, const std::string& owner) {
    const auto found = std::ranges::find_if(
        show.touches, [&](const Touch& touch) { return touch.down && touch.owner == owner; });
    return found == show.touches.end() ? nullptr : &*found;
}

std::optional<std::string> follow_touch(Show& show, const PointerEvent& event,
                                        const std::string& layer, double now) {
    using Type = PointerEvent::Type;
    if (event.type == Type::Wheel) return std::nullopt;
    drop_old_touches(show, now);
    if (const Touch* held = touch_of(show, event.owner)) {
        Touch& touch = show.touches[held - show.touches.data()];
        touch.heard = now;
        touch.down = event.type == Type::Move || event.type == Type::Leave;
        if (event.type == Type::Move || event.type == Type::Up)
            touch.at = {event.x.value_or(touch.at[0]), event.y.value_or(touch.at[1])};
        if (event.type != Type::Down) return touch.layer;
    }
    if (event.type != Type::Down || layer.empty() || !make_room(show.touches, now))
        return std::nullopt;
    const std::array at{event.x.value_or(0), event.y.value_or(0)};
    show.touches.push_back({++show.touch_count, layer, at, at, true, event.owner, now});
    return layer;
}

void drop_old_touches(Show& show, double now) {
    std::erase_if(show.touches, [now](const Touch& touch) {
        return now - touch.heard > (touch.down ? pointer_release_seconds : ended_touch_seconds);
    });
}

}  // namespace vitrine
