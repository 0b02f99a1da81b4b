#pragma once

#include "base/history.hpp"
#include "show/show.hpp"

namespace vitrine {

/// Notes the owner's changes to the layers in the history, and makes one change of a whole drag.
class LayerEdits {
public:
    explicit LayerEdits(History& history) : history_(history) {}

    /// Changes with the same `gesture` are one. With none, so are those of a press of the pointer,
    /// and those that keep moving the same numbers, as a fader's do.
    void note(const Show& before, const Show& after, std::string gesture, double now);

private:
    History& history_;
    std::uint64_t noted_ = 0;
    /// When each gesture or number last moved, since anything else changed.
    std::map<std::string, double> moving_;
};

}  // namespace vitrine
