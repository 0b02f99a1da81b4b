#include "catalog/thumbnails.hpp"

#include <fmt/format.h>

#include "base/clock.hpp"

namespace vitrine {

std::optional<Thumbnails::Drawn> Thumbnails::cached(const EffectEntry& effect) {
    const std::lock_guard lock(mutex_);
    const auto found = drawn_.find(effect.id);
    if (found == drawn_.end() || found->second.version != effect.version.number)
        return std::nullopt;
    // A failure may have been the machine's, and is kept only so that a gallery does not hammer it.
    constexpr double failure_kept_seconds = 5;
    const Drawn& drawn = found->second;
    if (!drawn.error.empty() && monotonic_now() - drawn.at > failure_kept_seconds)
        return std::nullopt;
    return drawn;
}

std::string Thumbnails::of(const std::string& id) {
    const auto effect = catalog_.effect(id);
    std::optional<Drawn> drawn =
        effect->can_show() ? cached(*effect) : Drawn{.error = effect->error};
    if (!drawn) {
        // The system clock's form of this wait is the one that ThreadSanitizer knows.
        const std::unique_lock turn(drawing_,
                                    std::chrono::system_clock::now() + std::chrono::seconds(10));
        if (!turn) throw Problem(Cause::Busy, "other thumbnails are being drawn; try again");
        drawn = cached(*effect);
        if (!drawn) {
            drawn = Drawn{effect->version.number};
            const Judgement judgement =
                worker_.thumbnail(*effect, thumbnail_width, thumbnail_height, drawn->jpeg);
            drawn->error = judgement.error;
            drawn->at = monotonic_now();
            // A crash here has cost nothing, and must not take an effect off the display.
            if (!judgement.fault) catalog_.judge(drawn->version, judgement);
            const std::lock_guard lock(mutex_);
            drawn_[id] = *drawn;
        }
    }
    if (drawn->error.empty()) return drawn->jpeg;
    throw Problem(Cause::Conflict,
                  fmt::format("the effect {} cannot be drawn: {}", quote(id), drawn->error));
}

void Thumbnails::rest(double now) {
    worker_.rest(now);
    const auto effects = catalog_.effects();
    const std::lock_guard lock(mutex_);
    if (drawn_.size() > effects->size()) {
        std::erase_if(drawn_, [&](const auto& entry) { return !effects->contains(entry.first); });
    }
}

}  // namespace vitrine
