#include "stage/pointing.hpp"

#include "base/clock.hpp"
#include "link/message.hpp"

namespace vitrine {

Pointing::Pointing(Stage& stage, Projector& projector)
    : stage_(stage), projector_(projector), task_([this](double now) { return tick(now); }) {}

PointerResult Pointing::point(Author author, PointerEvent event, const std::stop_token& stop) {
    constexpr std::string_view guests = "guest ";
    if (author == Author::Guest) event.owner.insert(0, guests);
    const RendererStatus status = projector_.status();
    PointerResult result;
    const StageView view = stage_.change(author, [&](Show& show, Context& context) {
        if (author == Author::Owner && event.type == PointerEvent::Type::Down &&
            show.pointer.owner.starts_with(guests)) {
            show.pointer.down = false;
        }
        result = apply_pointer(show, event, 1.0 * status.width / status.height, context);
    });
    if (result.selects) {
        const Pick picked = pick(result.layer, view.show->pointer.x, view.show->pointer.y, stop);
        stage_.change(author, [&](Show& show, Context& context) {
            select_object(show, result.layer, picked.object, context);
        });
    }
    return result;
}

Pick Pointing::pick(const std::string& layer, double x, double y, const std::stop_token& stop) {
    const StageView view = stage_.view();
    const Layer* target = pointer_layer(*view.show, layer, view.library);
    if (!target) return {};
    const auto reply = projector_.ask({{{"type", "pick"},
                                        {"sequence", view.sequence},
                                        {"layer", target->id},
                                        {"x", x},
                                        {"y", y}}},
                                      monotonic_now() + picture_patience_seconds, stop);
    return {target->id, reply->head.at("object"), reply->head.at("name")};
}

void Pointing::post(const PointerEvent& event) {
    constexpr std::size_t max_waiting = 1000;
    const std::lock_guard lock(mutex_);
    if (posted_.size() < max_waiting) posted_.push_back(event);
    task_.wake();
}

double Pointing::tick(double now) {
    std::unique_lock lock(mutex_);
    while (!posted_.empty()) {
        const PointerEvent event = posted_.front();
        posted_.pop_front();
        lock.unlock();
        point(Author::Owner, event, stop_.get_token());
        lock.lock();
    }
    lock.unlock();
    if (const Pointer pointer = stage_.view().show->pointer; pointer.present || pointer.down) {
        stage_.change(Author::Machine,
                      [now](Show& show, Context&) { release_lost_pointer(show, now); });
    }
    return now + 1;
}

}  // namespace vitrine
