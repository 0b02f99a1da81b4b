#include "render/playing.hpp"

namespace vitrine {

Playing Playing::start(Studio& studio, const Scene& scene, const std::string& id) {
    const auto version = scene.effects.find(id);
    if (version == scene.effects.end() || studio.has_failed(version->second.number)) return {};
    try {
        return {std::make_shared<RunningEffect>(studio, studio.load(id, version->second))};
    } catch (const Problem& problem) {
        studio.report(id, version->second.number, &problem);
        return {};
    }
}

bool Playing::is(const Scene& scene, const std::string& id) const {
    const auto version = scene.effects.find(id);
    return effect && version != scene.effects.end() &&
           version->second.number == effect->loaded().version();
}

void Playing::coast(double seconds) {
    for (std::size_t i = 0; effect && i < cue.values.size(); ++i) {
        LiveValue& live = cue.values[i];
        const ParamType type = effect->info().params[i].type;
        if (type == ParamType::Rate) live.integral += std::get<double>(live.value) * seconds;
        if (type == ParamType::Trigger) live.value = false;
    }
}

bool Playing::attempt(Studio& studio, const std::function<void()>& call) {
    if (!effect) return false;
    try {
        call();
        return true;
    } catch (const Problem& problem) {
        studio.report(effect->loaded().id(), effect->loaded().version(), &problem);
        *this = {};
        return false;
    }
}

bool Playing::draw(Studio& studio, const Moment& moment, const Surface& target, Outcome& outcome) {
    return attempt(studio, [&] { outcome.catching_up |= !effect->draw(cue, moment, target); });
}

PickedObject Playing::pick(Studio& studio, double x, double y) {
    PickedObject picked;
    attempt(studio, [&] { picked = effect->pick(cue, x, y); });
    return picked;
}

}  // namespace vitrine
