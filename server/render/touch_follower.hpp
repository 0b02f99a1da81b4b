#pragma once

#include <vitrine/pointers.h>

#include <map>
#include <optional>

#include "show/layer_place.hpp"
#include "show/show.hpp"

namespace vitrine {

/// Turns the touches on one layer into what its effect is told, frame by frame.
class TouchFollower {
public:
    std::vector<vitrine_pointer> next_frame(const Show& show, const std::string& layer,
                                            const LayerPlace& place);
    /// What ends before the next frame is then passed over.
    void rest() { seen_.reset(); }

private:
    /// By serial, as they were in the last frame.
    std::optional<std::map<std::uint64_t, Touch>> seen_;
};

}  // namespace vitrine
