#include "live/pointing.hpp"

#include <spdlog/spdlog.h>

#include "base/clock.hpp"
#include "link/message.hpp"

namespace vitrine {

Pointing::Pointing(LiveShow& live, RendererSupervisor& renderer)
    : live_(live),
      renderer_(renderer),
      thread_([this](const std::stop_token& stop) { follow_window(stop); }) {}

PointerResult Pointing::point(Author author, PointerEvent event, const std::stop_token& stop) {
    constexpr std::string_view guests = "guest ";
    if (author == Author::Guest) event.owner.insert(0, guests);
    const RendererStatus status = renderer_.status();
    PointerResult result;
    const ShowSnapshot view = live_.change(author, [&](Show& show, Context& context) {
        if (author == Author::Owner && event.type == PointerEvent::Type::Down &&
            show.pointer.owner.starts_with(guests)) {
            show.pointer.down = false;
        }
        result = apply_pointer(show, event, 1.0 * status.width / status.height, context);
    });
    if (result.selects) {
        const Pick picked = pick(result.layer, view.show->pointer.x, view.show->pointer.y, stop);
        live_.change(author, [&](Show& show, Context& context) {
            select_object(show, result.layer, picked.object, context);
        });
    }
    return result;
}

Pick Pointing::pick(const std::string& layer, double x, double y, const std::stop_token& stop) {
    const ShowSnapshot view = live_.snapshot();
    const RendererStatus status = renderer_.status();
    const double aspect = 1.0 * status.width / status.height;
    const Context context{monotonic_now(), view.library};
    const Layer* target = pointer_layer(*view.show, layer, {x, y}, aspect, context);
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
            if (const auto event = renderer_.next_pointer_event(monotonic_now() + 1, stop)) {
                point(Author::Owner, *event, stop);
            } else if (const Pointer p = live_.snapshot().show->pointer; p.present || p.down) {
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
