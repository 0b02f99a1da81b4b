#include "show/hiding.hpp"

#include <algorithm>

#include "show/layer_place.hpp"

namespace vitrine {
namespace {

constexpr auto mask_cells = std::size_t{mask_side} * mask_side;

struct Cover {
    LayerPlace place;
    const std::string& mask;

    bool hides(LayerPlace::Point on_canvas) const {
        if (!place.contains(on_canvas)) return false;
        const auto [x, y] = place.to_layer(on_canvas);
        const auto cell = [](double share) {
            return std::clamp(static_cast<int>(share * mask_side), 0, mask_side - 1);
        };
        return mask[cell(y) * mask_side + cell(x)] == '1';
    }
};

std::vector<Cover> covers_of(const Show& show, const Layer& layer, const OpaqueMasks& masks,
                             double aspect, double now) {
    std::vector<Cover> covers;
    for (const Layer* above = &show.layers.back(); above != &layer; --above) {
        const auto mask = masks.find(above->id);
        if (mask != masks.end() && mask->second.size() == mask_cells)
            covers.push_back({LayerPlace(properties_at(*above, now), aspect), mask->second});
    }
    return covers;
}

}  // namespace

OpaqueMasks solid_masks(const Show& show) {
    OpaqueMasks masks;
    for (const Layer& layer : show.layers) {
        if (layer.enabled()) masks[layer.id] = std::string(mask_cells, '1');
    }
    return masks;
}

bool is_hidden(const Show& show, const Layer& layer, const OpaqueMasks& masks, double aspect,
               double now) {
    const bool clear = layer.weight() == 0 && !layer.binding("", "opacity");
    if (!layer.enabled() || clear || show.output.level() == 0) return true;
    const LayerPlace place(properties_at(layer, now), aspect);
    const std::vector<Cover> covers = covers_of(show, layer, masks, aspect, now);
    const auto is_seen = [&](LayerPlace::Point at) {
        return at[0] >= 0 && at[0] <= 1 && at[1] >= 0 && at[1] <= 1 && place.contains(at) &&
               std::ranges::none_of(covers, [&](const Cover& cover) { return cover.hides(at); });
    };
    // One grid over the canvas finds a large layer, and one over the layer a small one.
    for (int row = 0; row < mask_side; ++row) {
        for (int column = 0; column < mask_side; ++column) {
            const LayerPlace::Point at{(column + 0.5) / mask_side, (row + 0.5) / mask_side};
            if (is_seen(at) || is_seen(place.to_canvas(at))) return false;
        }
    }
    return true;
}

}  // namespace vitrine
