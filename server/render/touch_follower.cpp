#include "render/touch_follower.hpp"

namespace vitrine {

std::vector<vitrine_pointer> TouchFollower::next_frame(const Show& show, const std::string& layer,
                                                       const LayerPlace& place) {
    std::vector<vitrine_pointer> pointers;
    std::map<std::uint64_t, Touch> seen;
    for (const Touch& touch : show.touches) {
        if (touch.layer != layer) continue;
        seen[touch.serial] = touch;
        const Touch* before =
            seen_ && seen_->contains(touch.serial) ? &seen_->at(touch.serial) : nullptr;
        // One that has ended is given once more, if no frame has seen it get there.
        if (!touch.down && (!seen_ || (before && before->at == touch.at))) continue;
        const auto [x, y] = place.to_layer(touch.at);
        const auto [previous_x, previous_y] = place.to_layer(before  ? before->at
                                                             : seen_ ? touch.start
                                                                     : touch.at);
        const std::uint32_t flags = VITRINE_POINTER_DOWN | (before ? 0 : VITRINE_POINTER_PRESSED);
        pointers.push_back(
            {static_cast<std::uint32_t>(touch.serial), flags, x, y, previous_x, previous_y});
    }
    seen_ = std::move(seen);
    return pointers;
}

}  // namespace vitrine
