#include "cli/check/test_rig.hpp"

#include <fmt/format.h>

#include "base/clock.hpp"
#include "image/builtin.hpp"
#include "render/table_signals.hpp"

namespace vitrine {
namespace {

constexpr int catching_up_allowance = 5;  // seconds

}  // namespace

class TestRig::WatchedInstance : public Instance {
public:
    WatchedInstance(TestRig& rig, Module& module) : rig_(rig) {
        rig_.gl_errors_.watch("create", [&] { instance_ = module.create(); });
    }
    ~WatchedInstance() override {
        rig_.gl_errors_.watch("destroy", [&] { instance_.reset(); });
    }

    bool render(const vitrine_frame& whole) override {
        vitrine_frame frame = whole;
        if (const std::optional<CanvasPart>& part = rig_.part_) {
            frame.canvas_width = part->canvas.width;
            frame.canvas_height = part->canvas.height;
            frame.x = part->x;
            frame.y = part->y;
        }
        bool done = true;
        rig_.gl_errors_.watch("render", [&] { done = instance_->render(frame); });
        return done;
    }

    PickedObject pick(const vitrine_frame& frame, int x, int y) override {
        PickedObject picked;
        rig_.gl_errors_.watch("pick", [&] { picked = instance_->pick(frame, x, y); });
        return picked;
    }

private:
    TestRig& rig_;
    std::unique_ptr<Instance> instance_;
};

/// Only its instances refer to the rig, so it may outlive that.
class TestRig::WatchedModule : public Module {
public:
    WatchedModule(TestRig& rig, std::unique_ptr<Module> module)
        : rig_(rig), module_(std::move(module)) {}

    const EffectInfo& info() const override { return module_->info(); }
    const void* code() const override { return module_->code(); }
    std::string validate(const std::string& param, const std::string& text) override {
        return module_->validate(param, text);
    }
    std::unique_ptr<Instance> create() override {
        return std::make_unique<WatchedInstance>(rig_, *module_);
    }

private:
    TestRig& rig_;
    std::unique_ptr<Module> module_;
};

TestRig::TestRig(Pulse& pulse, std::shared_ptr<LoadedEffect> effect, const Circumstances& now)
    : runtime_(pulse, EffectRuntime::Use::Offline, [](const auto&...) {}),
      effect_(std::move(effect)),
      gl_errors_(now) {
    effect_->wrap([this](std::unique_ptr<Module> module) {
        return std::make_unique<WatchedModule>(*this, std::move(module));
    });
    for (const BuiltinImage& image : builtin_images()) {
        scene_.images[image.name] = {image.name};
    }
    Take take;
    arguments_for(take);
    for (const ParamSpec& spec : info().params) {
        if (spec.names_image()) take.values[spec.id] = std::string(missing_image);
    }
    arguments_for(take);
    target_.resize(take.size);
    target_.bind(runtime_.depth(take.size));
}

/// The default, except that a filter gets something to filter, and a transition is under way.
Value TestRig::sample_value(const ParamSpec& spec) const {
    if (info().kind == EffectKind::Transition) {
        if (spec.id == transition_start) return std::string("tiles");
        if (spec.id == transition_end) return std::string(missing_image);
        if (spec.id == transition_progress) return 0.4;
    }
    const bool below = spec.names_image() && std::get<std::string>(spec.initial) == below_image;
    return below && spec.type == ParamType::Image ? std::string("tiles") : spec.initial;
}

EffectArguments TestRig::arguments_for(const Take& take) {
    EffectArguments arguments;
    for (const ParamSpec& spec : info().params) {
        const auto given = take.values.find(spec.id);
        const Value value = given == take.values.end() ? sample_value(spec) : given->second;
        const double rate = spec.type == ParamType::Rate ? std::get<double>(value) : 0;
        arguments.values.push_back({value, rate * take.time});
    }
    while (!arguments.fetch_images(info(),
                                   {scene_, 0, take.size, TableSignals(nullptr, scene_.show, 0)},
                                   {}, {}, runtime_.sources)) {
        runtime_.sources.work(1);
    }
    return arguments;
}

void TestRig::Run::draw(const Take& take) {
    arguments_ = rig_.arguments_for(take);
    moment_ = {take.time, moment_.seeks + (take.seek ? 1 : 0), take.pointer};
    rig_.part_ = take.part;
    rig_.target_.resize(take.size);
    rig_.target_.bind();
    glClearBufferfv(GL_COLOR, 0, std::array{take.stale, take.stale, take.stale, 1.0F}.data());

    if (effect_.draw(arguments_, moment_, rig_.target_)) return;
    const double give_up = monotonic_now() + catching_up_allowance;
    while (!effect_.draw(arguments_, moment_, rig_.target_)) {
        if (monotonic_now() < give_up) continue;
        throw EffectFault(fmt::format("it still asks to draw the same frame again after {} s",
                                      catching_up_allowance));
    }
}

Picture TestRig::Run::picture(const Take& take) {
    draw(take);
    return rig_.target_.read();
}

PickedObject TestRig::Run::pick() {
    return effect_.pick(arguments_, moment_.pointer.x, moment_.pointer.y);
}

}  // namespace vitrine
