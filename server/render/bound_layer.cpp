#include "render/bound_layer.hpp"

#include <spdlog/spdlog.h>

namespace vitrine {

LayerLook BoundLayer::look(const FrameInputs& frame, const Layer& layer) {
    for (auto at = by_owner_.begin(); at != by_owner_.end();) {
        at = std::exchange(at->second.used, false) ? std::next(at) : by_owner_.erase(at);
    }
    const double now = frame.instant;
    LayerLook look{properties_at(layer, now)};
    const auto fades = layer.binding_fades.find("");
    if (!layer.bindings.contains("") && fades == layer.binding_fades.end()) return look;

    if (layer.enabled() && !layer.enabled_glide.span.running(now))
        look.properties[Property::Opacity] = layer.weight_glide.number_at(layer.weight(), now);
    std::vector<LiveValue> values(property_count);
    std::ranges::transform(look.properties.values, values.begin(),
                           [](const Value& value) { return LiveValue{value}; });
    follow({frame.scene.show, layer, frame.signals}, "", layer_properties(), values);
    std::ranges::transform(values, look.properties.values.begin(), &LiveValue::value);

    const double enabled = layer.binding("", "enabled")
                               ? look.properties.is(Property::Enabled)
                               : layer.enabled_glide.number_at(layer.enabled(), now);
    look.bound_weight = enabled * look.properties.number(Property::Opacity);
    return look;
}

void BoundLayer::follow(const FrameInputs& frame, const Layer& layer, const EffectInfo& info,
                        std::vector<LiveValue>& values) {
    follow({frame.scene.show, layer, frame.signals, info.id == layer.effect ? &offsets_ : nullptr},
           info.id, info.params, values);
}

void BoundLayer::follow(const BindingFollower::Inputs& inputs, const std::string& owner,
                        std::span<const ParamSpec> specs, std::vector<LiveValue>& values) {
    auto found = by_owner_.find(owner);
    if (found == by_owner_.end())
        found = by_owner_.emplace(owner, Following{BindingFollower(owner)}).first;
    Following& following = found->second;
    following.used = true;
    following.follower.follow(inputs, specs, values);
    for (const auto& [id, complaint] : following.follower.take_complaints()) {
        spdlog::default_logger()
            ->clone(fmt::format("{}/{}", inputs.layer.effect, id))
            ->warn("{}", complaint);
    }
}

}  // namespace vitrine
