#include "live/pointing.hpp"

#include <spdlog/spdlog.h>

#include "base/clock.hpp"
#include "link/message.hpp"
#include "show/touches.hpp"
#include "show/views.hpp"

namespace vitrine {
namespace {

constexpr std::string_view guest_mark = "guest ";
constexpr double mask_patience_seconds = 3;

std::string owner_of(Author author, const PointerEvent& event) {
    return author == Author::Guest ? std::string(guest_mark) + event.owner : event.owner;
}

}  // namespace

Pointing::Pointing(LiveShow& live, RendererSupervisor& renderer)
    : live_(live),
      renderer_(renderer),
      thread_([this](const std::stop_token& stop) { follow_window(stop); }) {}

PointerResult Pointing::point(Author author, PointerEvent event, const std::stop_token& stop,
                              PointerRules rules) {
    event.owner = owner_of(author, event);
    const RendererStatus status = renderer_.status();
    const double aspect = 1.0 * status.width / status.height;
    const bool begins =
        event.type == PointerEvent::Type::Down || event.type == PointerEvent::Type::Wheel;
    if (begins && event.layer.empty()) rules.masks = masks(live_.snapshot(), aspect, stop);
    PointerResult result;
    const ShowSnapshot view = live_.change(author, [&](Show& show, Context& context) {
        if (author == Author::Owner && event.type == PointerEvent::Type::Down &&
            show.pointer.owner.starts_with(guest_mark)) {
            show.pointer.down = false;
        }
        result = apply_pointer(show, event, aspect, context, rules);
    });
    if (result.selects) {
        const Pick picked = pick(result.layer, view.show->pointer.x, view.show->pointer.y, stop);
        live_.change(author, [&](Show& show, Context& context) {
            select_object(show, result.layer, picked.object, context);
        });
    }
    return result;
}

bool Pointing::lets_go(Author author, const PointerEvent& event) {
    if (event.type != PointerEvent::Type::Up) return false;
    const std::shared_ptr<const Show> show = live_.snapshot().show;
    const std::string owner = owner_of(author, event);
    return (show->pointer.down && show->pointer.owner == owner) || touch_of(*show, owner);
}

OpaqueMasks Pointing::masks(const ShowSnapshot& view, double aspect, const std::stop_token& stop) {
    const Show& show = *view.show;
    const double now = monotonic_now();
    const OpaqueMasks solid = solid_masks(show);
    const auto is_in_doubt = [&](const Layer& layer) {
        const auto info = view.library.effect(shown_effect(layer, view.library));
        return info && info->takes_pointer() && !is_hidden(show, layer, {}, aspect, now) &&
               is_hidden(show, layer, solid, aspect, now);
    };
    if (std::ranges::none_of(show.layers, is_in_doubt)) return {};
    try {
        return renderer_
            .ask({{{"type", "masks"}, {"sequence", view.sequence}}}, now + mask_patience_seconds,
                 stop)
            ->head.at("masks")
            .get<OpaqueMasks>();
    } catch (const Problem&) {
        // Better that a hidden layer takes a drag than that a seen one loses it.
        return {};
    }
}

Pick Pointing::pick(const std::string& layer, double x, double y, const std::stop_token& stop) {
    const ShowSnapshot view = live_.snapshot();
    const RendererStatus status = renderer_.status();
    const double aspect = 1.0 * status.width / status.height;
    const Context context{monotonic_now(), view.library};
    const Layer* target = pointer_layer(*view.show, layer, {x, y}, aspect, context,
                                        layer.empty() ? masks(view, aspect, stop) : OpaqueMasks{});
    if (!target) return {};
    const LayerPlace place(properties_at(*target, context.now), aspect);
    if (!place.contains({std::clamp(x, 0.0, 1.0), std::clamp(y, 0.0, 1.0)})) return {target->id};
    const LayerPlace::Point at = place.to_layer({x, y});
    const auto reply = renderer_.ask({{{"type", "pick"},
                                       {"sequence", view.sequence},
                                       {"layer", target->id},
                                       {"x", at[0]},
                                       {"y", at[1]}}},
                                     monotonic_now() + picture_patience_seconds, stop);
    return {target->id, reply->head.at("object"), reply->head.at("name")};
}

void Pointing::follow_window(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        try {
            auto event = renderer_.next_pointer_event(monotonic_now() + 1, stop);
            if (live_.following()) continue;
            if (event) {
                event->time = monotonic_now();
                point(Author::Owner, *event, stop);
            } else if (const auto now = live_.snapshot().show;
                       now->pointer.present || now->pointer.down || !now->touches.empty()) {
                live_.change(Author::Machine, [](Show& show, Context& context) {
                    release_lost_pointer(show, context.now);
                });
            }
        } catch (const std::exception& error) {
            if (!stop.stop_requested()) spdlog::error("{}", error.what());
        }
    }
}

}  // namespace vitrine
