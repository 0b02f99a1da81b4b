#include "fleet/wall/adopt.hpp"

#include <algorithm>

#include "show/instants.hpp"

namespace vitrine {
namespace {

constexpr std::size_t follower_fallbacks = 4;

/// Only what has been fired since the last message fires here: a follower that joins late, or whose
/// renderer was replaced, must not go through all of it again.
void count_firings(Layer& layer, const Layer* before, const Layer* own) {
    if (!before || before->fired_since != layer.fired_since) return;
    for (auto& [id, count] : layer.fired) {
        const auto count_in = [&, &id = id](const Layer* other) -> std::uint64_t {
            return other && other->fired.contains(id) ? other->fired.at(id) : 0;
        };
        count = count_in(own) + count - std::min(count, count_in(before));
    }
    if (own) layer.fired_since = own->fired_since;
}

/// Until an effect has been fetched, the layer goes on with the one that it had.
void keep_fallbacks(Layer& layer, const Layer& own) {
    layer.earlier = own.earlier;
    layer.earlier.insert(layer.earlier.begin(), own.effect);
    std::erase(layer.earlier, layer.effect);
    layer.earlier.resize(std::min(layer.earlier.size(), follower_fallbacks));
}

const Layer* find_drawn(const Show& show, const std::string& id) {
    const auto leaving =
        std::ranges::find(show.leaving, id, [](const LeavingLayer& each) { return each.layer.id; });
    return leaving == show.leaving.end() ? show.find(id) : &leaving->layer;
}

}  // namespace

Show adopt_show(Show led, const Show* before, const Show& own, double shift) {
    shift_instants(led, shift);
    led.speakers = own.speakers;
    const auto adopt = [&](Layer& layer) {
        const Layer* own_layer = find_drawn(own, layer.id);
        if (own_layer) keep_fallbacks(layer, *own_layer);
        if (before) return count_firings(layer, find_drawn(*before, layer.id), own_layer);
        layer.fired.clear();
    };
    std::ranges::for_each(led.layers, adopt);
    std::ranges::for_each(led.leaving, adopt, &LeavingLayer::layer);
    return led;
}

}  // namespace vitrine
