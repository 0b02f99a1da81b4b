#include "render/playing.hpp"

#include "loaders/native/text.hpp"

namespace vitrine {

Playing Playing::start(EffectRuntime& runtime, const Scene& scene, const std::string& id) {
    const auto version = scene.effects.find(id);
    if (version == scene.effects.end() || runtime.has_failed(version->second.number)) return {};
    try {
        return {std::make_shared<RunningEffect>(runtime, runtime.load(id, version->second))};
    } catch (const Problem& problem) {
        runtime.report(id, version->second.number, &problem);
        return {};
    }
}

bool Playing::is(const Scene& scene, const std::string& id) const {
    const auto version = scene.effects.find(id);
    return effect && version != scene.effects.end() &&
           version->second.number == effect->loaded().version();
}

bool Playing::needs_whole_canvas(const Layer* layer) const {
    if (!effect) return false;
    const EffectInfo& info = effect->info();
    if (info.stateful || info.kind != EffectKind::Generator) return true;
    const Value below = std::string(below_image);
    for (std::size_t i = 0; i < info.params.size(); ++i) {
        if (info.params[i].type != ParamType::Image) continue;
        if (i < arguments.values.size() && arguments.values[i].value == below) return true;
        if (layer && setting(*layer, info.id, info.params[i]) == below) return true;
    }
    return false;
}

bool Playing::has_text_ready(const EffectFiles& files) const {
    if (effect->created()) return true;
    // Nothing declares it, but a plugin holds the name of each extension that it asks for.
    return std::ranges::count(effect->info().params, ParamType::Text, &ParamSpec::type) == 0 ||
           files.bytes.find(VITRINE_TEXT_EXTENSION) == std::string::npos || prepare_typesetter();
}

bool Playing::start_in_steps(EffectRuntime& runtime, Outcome& outcome) {
    if (effect->created()) return true;
    outcome.starting = true;
    if (std::exchange(announced, true)) attempt(runtime, [this] { effect->create(); });
    return false;
}

void Playing::coast(double seconds) {
    for (std::size_t i = 0; effect && i < arguments.values.size(); ++i) {
        LiveValue& live = arguments.values[i];
        const ParamType type = effect->info().params[i].type;
        if (type == ParamType::Rate) live.integral += std::get<double>(live.value) * seconds;
        if (type == ParamType::Image) live.integral += seconds;
        if (type == ParamType::Trigger) live.value = false;
    }
}

bool Playing::attempt(EffectRuntime& runtime, const std::function<void()>& call) {
    if (!effect) return false;
    try {
        call();
        return true;
    } catch (const Problem& problem) {
        runtime.report(effect->loaded().id(), effect->loaded().version(), &problem);
        *this = {};
        return false;
    }
}

bool Playing::draw(EffectRuntime& runtime, const Moment& moment, const Surface& target,
                   Outcome& outcome) {
    const auto call = [&] { outcome.catching_up |= !effect->draw(arguments, moment, target); };
    return attempt(runtime, call) && !effect->postponed();
}

PickedObject Playing::pick(EffectRuntime& runtime, double x, double y) {
    PickedObject picked;
    attempt(runtime, [&] { picked = effect->pick(arguments, x, y); });
    return picked;
}

}  // namespace vitrine
