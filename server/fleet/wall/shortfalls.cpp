#include "fleet/wall/shortfalls.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "library/guest_code.hpp"
#include "show/stored.hpp"

namespace vitrine {

std::set<std::string> drifting_effects(const Show& show, const Library& library) {
    std::set<std::string> ids;
    for (const Layer& layer : show.layers) {
        const auto info = library.effect(layer.effect);
        if (!info || !layer.enabled()) continue;
        const auto is_bound_rate = [&](const ParamSpec& spec) {
            return spec.type == ParamType::Rate && layer.binding(info->id, spec.id);
        };
        if (info->stateful || std::ranges::any_of(info->params, is_bound_rate))
            ids.insert(info->id);
    }
    return ids;
}

std::set<std::string> unshared_images(const Show& show, const Library& library) {
    const std::string code(guest_qr_image);
    const auto shows_code = [&](const Layer& layer) {
        return layer.enabled() && !params_using(layer, code, library).empty();
    };
    if (std::ranges::none_of(show.layers, shows_code)) return {};
    return {code + " is this machine's own code here; keep it within the leader's screen"};
}

}  // namespace vitrine
