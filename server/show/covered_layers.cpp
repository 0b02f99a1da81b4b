#include "show/covered_layers.hpp"

#include <algorithm>

#include "base/problem.hpp"

namespace vitrine {
namespace {

std::vector<LayerSettings> unpinned_settings(const Show& show) {
    std::vector<LayerSettings> settings;
    for (const LayerSettings& layer : show.layers) {
        if (!layer.properties.is(Property::Pinned)) settings.push_back(layer);
    }
    return settings;
}

}  // namespace

void CoveredLayers::uncover(Show& show, const Fade& fade, const Context& context) const {
    const auto pinned_now = [&](const std::string& id) {
        const Layer* layer = show.find(id);
        return layer && layer->properties.is(Property::Pinned);
    };
    std::vector<LayerTarget> targets;
    for (const Layer& layer : show_.layers) {
        if (pinned_now(layer.id) || layer.properties.is(Property::Pinned)) continue;
        LayerTarget& target = targets.emplace_back(LayerTarget{layer});
        for (const auto& [id, motion] : layer.motions) {
            if (motion.rate == 0)
                target.integrals[id] = motion.integral_at(show_.output.running_speed(), since_);
        }
    }
    const std::vector<LayerTarget> covered = targets;
    for (const Layer& layer : show.layers) {
        if (!pinned_now(layer.id) || targets.size() == max_layers) continue;
        const Layer* earlier = show_.find(layer.id);
        const std::ptrdiff_t index = earlier ? earlier - show_.layers.data() : std::ssize(targets);
        targets.insert(targets.begin() + std::min(index, std::ssize(targets)), {layer});
    }
    if (targets.empty()) return;
    move_layers(show, targets, fade, context);

    const double away = show.output.time_at(context.now) - show_.output.time_at(since_);
    for (const LayerTarget& target : covered) {
        const std::map<std::string, double>& starts = show_.layer(target.id).starts;
        for (auto& [id, start] : show.layer(target.id).starts) {
            start = (starts.contains(id) ? starts.at(id) : 0) + away;
        }
    }
}

bool changes_unpinned_layers(Show show, const Command& command, Context context) {
    const std::vector<LayerSettings> before = unpinned_settings(show);
    try {
        command(show, context);
    } catch (const Problem&) {
        return false;
    }
    return unpinned_settings(show) != before;
}

}  // namespace vitrine
