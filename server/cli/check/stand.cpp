#include "cli/check/stand.hpp"

#include <fmt/format.h>

#include "image/source.hpp"
#include "link/clock.hpp"

namespace vitrine {
namespace {

constexpr int catching_up_allowance = 5;  // seconds

}  // namespace

class Stand::WatchedInstance : public Instance {
public:
    WatchedInstance(Stand& stand, Module& module) : stand_(stand) {
        stand_.gl_errors_.watch("create", [&] { instance_ = module.create(); });
    }
    ~WatchedInstance() override {
        stand_.gl_errors_.watch("destroy", [&] { instance_.reset(); });
    }

    bool render(const vitrine_frame& whole) override {
        vitrine_frame frame = whole;
        if (const std::optional<CanvasPart>& part = stand_.part_) {
            frame.canvas_width = part->canvas.width;
            frame.canvas_height = part->canvas.height;
            frame.x = part->x;
            frame.y = part->y;
        }
        bool done = true;
        stand_.gl_errors_.watch("render", [&] { done = instance_->render(frame); });
        return done;
    }

    PickedObject pick(const vitrine_frame& frame, int x, int y) override {
        PickedObject picked;
        stand_.gl_errors_.watch("pick", [&] { picked = instance_->pick(frame, x, y); });
        return picked;
    }

private:
    Stand& stand_;
    std::unique_ptr<Instance> instance_;
};

/// Only its instances refer to the stand, so it may outlive that.
class Stand::WatchedModule : public Module {
public:
    WatchedModule(Stand& stand, std::unique_ptr<Module> module)
        : stand_(stand), module_(std::move(module)) {}

    const EffectInfo& info() const override { return module_->info(); }
    const void* code() const override { return module_->code(); }
    std::string validate(const std::string& param, const std::string& text) override {
        return module_->validate(param, text);
    }
    std::unique_ptr<Instance> create() override {
        return std::make_unique<WatchedInstance>(stand_, *module_);
    }

private:
    Stand& stand_;
    std::unique_ptr<Module> module_;
};

Stand::Stand(Pulse& pulse, std::shared_ptr<LoadedEffect> effect, const Circumstances& now)
    : studio_(pulse, true, [](const auto&...) {}), effect_(std::move(effect)), gl_errors_(now) {
    effect_->wrap([this](std::unique_ptr<Module> module) {
        return std::make_unique<WatchedModule>(*this, std::move(module));
    });
    for (const BuiltinImage& image : builtin_images()) {
        scene_.images[image.name] = {image.name};
    }
    Take take;
    cue_for(take);
    for (const ParamSpec& spec : info().params) {
        if (spec.names_image()) take.values[spec.id] = std::string(missing_image);
    }
    cue_for(take);
    target_.resize(take.size);
    target_.bind(studio_.depth(take.size));
}

/// The default, except that a filter gets something to filter, and a transition is under way.
Value Stand::sample_value(const ParamSpec& spec) const {
    if (info().kind == EffectKind::Transition) {
        if (spec.id == transition_start) return std::string("tiles");
        if (spec.id == transition_end) return std::string(missing_image);
        if (spec.id == transition_progress) return 0.4;
    }
    const bool below = spec.names_image() && std::get<std::string>(spec.initial) == below_image;
    return below && spec.type == ParamType::Image ? std::string("tiles") : spec.initial;
}

Cue Stand::cue_for(const Take& take) {
    Cue cue;
    for (const ParamSpec& spec : info().params) {
        const auto given = take.values.find(spec.id);
        const Value value = given == take.values.end() ? sample_value(spec) : given->second;
        const double rate = spec.type == ParamType::Rate ? std::get<double>(value) : 0;
        cue.values.push_back({value, rate * take.time});
    }
    while (!cue.fetch_images(info(), scene_, studio_.images)) {
        studio_.images.work(1);
    }
    return cue;
}

void Stand::Run::draw(const Take& take) {
    cue_ = stand_.cue_for(take);
    moment_ = {take.time, moment_.seeks + (take.seek ? 1 : 0), take.pointer};
    stand_.part_ = take.part;
    stand_.target_.resize(take.size);
    stand_.target_.bind();
    glClearBufferfv(GL_COLOR, 0, std::array{take.stale, take.stale, take.stale, 1.0F}.data());

    if (effect_.draw(cue_, moment_, stand_.target_)) return;
    const double give_up = monotonic_now() + catching_up_allowance;
    while (!effect_.draw(cue_, moment_, stand_.target_)) {
        if (monotonic_now() < give_up) continue;
        throw EffectFault(fmt::format("it still asks to draw the same frame again after {} s",
                                      catching_up_allowance));
    }
}

Picture Stand::Run::picture(const Take& take) {
    draw(take);
    return stand_.target_.read();
}

PickedObject Stand::Run::pick() {
    return effect_.pick(cue_, moment_.pointer.x, moment_.pointer.y);
}

}  // namespace vitrine
