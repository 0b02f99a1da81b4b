#pragma once

#include <functional>
#include <optional>

#include "render/effect_runtime.hpp"

namespace vitrine {

/// Keeps a value from disabling an effect on the display. A text that the effect's own check
/// refuses gives way to the default. Values that it fails to draw give way to the last that it
/// drew, or to the defaults, until they change. Only if those fail too is the effect at fault.
class ValueGuard {
public:
    /// Returns whether the frame is done, or throws the effect's Problem.
    using Draw = std::function<bool(const std::vector<LiveValue>&)>;

    explicit ValueGuard(const LoadedEffect& effect) : effect_(effect) {}

    bool draw(std::vector<LiveValue> values, const Draw& draw);

private:
    using Settings = std::vector<Value>;

    void replace_wrong_texts(std::vector<LiveValue>& values);

    const LoadedEffect& effect_;
    /// By parameter: the last text that was checked, and whether it was good.
    std::map<std::size_t, std::pair<Value, bool>> texts_;
    std::optional<Settings> good_;
    std::optional<Settings> refused_;
    double next_try_ = 0;
    std::string logged_;
};

}  // namespace vitrine
