#include "fleet/wall/shortfalls.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "library/guest_code.hpp"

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

std::set<std::string> unshared_images(const Show& show, const Library& library, Images& images) {
    std::set<std::string> sentences;
    for (const Layer& layer : show.layers) {
        const auto info = library.effect(layer.effect);
        if (!info || !layer.enabled()) continue;
        for (const ParamSpec& spec : info->params) {
            if (!spec.names_image()) continue;
            const auto name = std::get<std::string>(setting(layer, layer.effect, spec));
            if (name == guest_qr_image) {
                sentences.insert(
                    name + " is this machine's own code here; keep it within the leader's screen");
            } else if (name.starts_with(source_prefix) && !images.find(name)) {
                sentences.insert(quote(name) + " is not set up on this machine");
            }
        }
    }
    return sentences;
}

}  // namespace vitrine
