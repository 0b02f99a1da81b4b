#include "library/library_snapshot.hpp"

#include <fmt/format.h>

#include "base/problem.hpp"
#include "base/text.hpp"
#include "library/images.hpp"
#include "library/slow_checks.hpp"
#include "show/views.hpp"

namespace vitrine {

const EffectEntry* LibrarySnapshot::entry(const std::string& id) const {
    const auto found = effects_->find(id);
    return found == effects_->end() ? nullptr : found->second.get();
}

std::shared_ptr<const EffectInfo> LibrarySnapshot::effect(const std::string& id) const {
    const EffectEntry* found = entry(id);
    return found ? found->info : nullptr;
}

bool LibrarySnapshot::can_show(const std::string& id) const {
    const EffectEntry* found = entry(id);
    return found && found->can_show();
}

bool LibrarySnapshot::is_unchecked(const std::string& id) const {
    const EffectEntry* found = entry(id);
    return found && found->status == EffectStatus::Unchecked;
}

std::string LibrarySnapshot::last_resort() const {
    return can_show(first_effect_) ? first_effect_ : "";
}

void LibrarySnapshot::require_effect(const std::string& id, std::string_view field) const {
    constexpr std::size_t most_named = 30;
    if (const EffectEntry* found = entry(id)) {
        if (found->can_show()) return;
        throw Problem(Cause::Conflict,
                      fmt::format("{}: {} cannot be shown ({}): {}", field, quote(id),
                                  status_name(found->status), found->error));
    }
    std::vector<std::string> ids;
    for (auto at = effects_->begin(); at != effects_->end() && ids.size() <= most_named; ++at) {
        if (at->second->can_show()) ids.emplace_back(at->first);
    }
    throw Problem(Cause::WrongValue, fmt::format("{}: there is no effect {}; there are: {}", field,
                                                 quote(id), short_list(ids, most_named)));
}

void LibrarySnapshot::require_image(const std::string& name, ParamType type,
                                    std::string_view field) const {
    if (type == ParamType::Image && name == below_image) return;
    const auto answer = checks_->image(name);
    if (!answer) return;
    const std::optional<KnownImage>& image = *answer;
    if (image && image->serves(type)) return;
    std::string reason = "there is no such image; GET /images lists them";
    if (!image && name.starts_with(source_prefix)) {
        reason = "there is no such source; GET /sources lists them";
    } else if (image && !image->error.empty()) {
        reason = image->error;
    } else if (image || name == below_image) {
        reason = type == ParamType::Image
                     ? "it is six faces, and a flat picture is needed"
                     : "an environment is a still: a 2:1 panorama, a cross or six faces";
    }
    throw Problem(Cause::WrongValue,
                  fmt::format("{} cannot be {}: {}", field, quote(name), reason));
}

std::string LibrarySnapshot::text_problem(const TextCheck& check) const {
    return checks_->text_problem(check);
}

/// Adds an effect to the scene, with the images that the layer has it use and the default ones.
void LibrarySnapshot::add_effect(Scene& scene, const LayerSettings& layer,
                                 const std::string& effect, Images& images) const {
    if (!can_show(effect)) return;
    scene.effects[effect] = entry(effect)->version;
    for (const ParamSpec& spec : entry(effect)->info->params) {
        if (!spec.names_image()) continue;
        for (const Value& name : {setting(layer, effect, spec), spec.initial}) {
            const std::optional<KnownImage> image = images.find(std::get<std::string>(name));
            if (image && image->serves(spec.type)) scene.images[image->name] = image->source;
        }
    }
}

Scene LibrarySnapshot::scene_of(const Show& show, std::uint64_t sequence, Images& images) const {
    Scene scene{sequence, show};
    const auto prepare = [&](Layer& layer) {
        if (std::string shown = shown_effect(layer, *this); shown != layer.effect) {
            layer.effect = std::move(shown);
            layer.glides.clear();
            layer.motions.clear();
            layer.fired.clear();
        }
        std::erase_if(layer.values,
                      [&](const auto& values) { return values.first != layer.effect; });
        add_effect(scene, layer, layer.effect, images);
        const auto transition = effect(layer.cross_fade.transition);
        if (transition && transition->kind == EffectKind::Transition)
            add_effect(scene, {}, transition->id, images);
    };
    for (Layer& layer : scene.show.layers) {
        prepare(layer);
    }
    for (LeavingLayer& leaving : scene.show.leaving) {
        prepare(leaving.layer);
    }
    return scene;
}

}  // namespace vitrine
