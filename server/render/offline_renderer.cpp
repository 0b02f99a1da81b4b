#include "render/offline_renderer.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "image/builtin.hpp"
#include "render/table_signals.hpp"
#include "show/commands.hpp"

namespace vitrine {
namespace {

constexpr double max_catching_up_seconds = 600;

}  // namespace

OfflineRenderer::OfflineRenderer(Pulse& pulse, Scene scene)
    : scene_(std::move(scene)),
      runtime_(pulse, EffectRuntime::Use::Offline,
               [this](const std::string&, std::uint64_t, const Problem* problem) {
                   if (problem) failure_ = std::current_exception();
               }),
      compositor_(runtime_) {}

OfflineRenderer::OfflineRenderer(Pulse& pulse, const std::string& id, EffectFiles files,
                                 Mapping mapping)
    : OfflineRenderer(pulse, {}) {
    const EffectVersion version{1, std::make_shared<EffectFiles>(std::move(files))};
    effect_ = std::make_shared<LoadedEffect>(pulse, id, version, mapping);
    runtime_.offer(effect_);
    scene_.effects[id] = version;
    scene_.show = new_show(id, 0);
    scene_.show.output.paused = true;
    scene_.images[std::string(guest_qr_image)] = {.kind = ImageKind::QrCode};
    for (const BuiltinImage& image : builtin_images()) {
        scene_.images[image.name] = {image.name};
    }
}

void OfflineRenderer::use_image(const ParamSpec& spec, const std::string& source) {
    const bool cube = spec.type == ParamType::Environment;
    if (!cube && (source == below_image || source == guest_qr_image)) return;
    const std::string path =
        builtin_facts(source) ? source : std::filesystem::absolute(source).string();
    try {
        scene_.images[source] = image_source(path, "", runtime_.sources.reader().measure(path));
    } catch (const Problem& problem) {
        throw Problem(Cause::WrongValue, fmt::format("{}: {}: {}", spec.id, path, problem.what()));
    }
    const ImageSource& image = scene_.images[source];
    if (image.kind == ImageKind::Video && cube) {
        throw Problem(Cause::WrongValue,
                      fmt::format("{}: a video cannot be an environment", spec.id));
    }
    if (image.kind == ImageKind::Video) return;
    // What is wrong with a still may show only once all of it is read.
    const std::shared_ptr<Source> still = runtime_.sources.get({image, cube, {}, 1, 1});
    while (!still->update({}, {})) {
        runtime_.sources.work(1);
    }
    if (!still->error().empty()) {
        throw Problem(Cause::WrongValue, fmt::format("{}: {}", spec.id, still->error()));
    }
}

void OfflineRenderer::set(const std::string& param, const Json& json) {
    const ParamSpec& spec = require_param(info(), param);
    const Value value = read_value(spec, json, param);
    if (spec.names_image()) use_image(spec, std::get<std::string>(value));
    if (spec.type == ParamType::Text) {
        const std::string wrong = effect_->validate(param, std::get<std::string>(value));
        if (!wrong.empty()) throw Problem(Cause::WrongValue, fmt::format("{}: {}", param, wrong));
    }
    Layer& layer = scene_.show.layers[0];
    if (spec.type == ParamType::Trigger) {
        layer.fired[param] += std::get<bool>(value) ? 1 : 0;
    } else {
        layer.values[layer.effect][param] = value;
    }
}

void OfflineRenderer::set_sample_inputs() {
    for (const ParamSpec& spec : info().params) {
        if (spec.initial == Value(std::string(below_image))) set(spec.id, "tiles");
    }
    if (info().kind != EffectKind::Transition) return;
    Values& values = scene_.show.layers[0].values[effect_->id()];
    values[std::string(transition_start)] = std::string("tiles");
    values[std::string(transition_end)] = std::string(below_image);
    values[std::string(transition_progress)] = 0.4;
}

SignalTable& OfflineRenderer::signals() {
    if (!signals_) signals_ = std::make_unique<SignalTable>();
    return *signals_;
}

const Surface& OfflineRenderer::draw(double time, PictureSize size) {
    for (Layer& layer : scene_.show.layers) {
        for (auto& [id, motion] : layer.motions) {
            motion.integral += motion.rate * (time - scene_.show.output.time);
        }
    }
    scene_.show.output.time = time;
    scene_.show.tempo.beats = time * scene_.show.tempo.bpm / 60;
    const TableSignals signals(signals_.get(), scene_.show, time);
    const double give_up = monotonic_now() + max_catching_up_seconds;
    for (;;) {
        const Outcome outcome = compositor_.draw({scene_, time, size, signals});
        if (failure_) std::rethrow_exception(failure_);
        if (!outcome.waiting && (!outcome.catching_up || monotonic_now() > give_up)) break;
        runtime_.sources.work(1);
    }
    return compositor_.output();
}

void OfflineRenderer::draw_briefly(const Layer& layer, Moment moment, const Surface& target) {
    const TableSignals signals(nullptr, scene_.show, 0);
    moment.signals = &signals;
    RunningEffect effect(runtime_, effect_);
    EffectArguments arguments{values_at(layer, info(), scene_.show.output, 0)};
    while (!arguments.fetch_images(info(), {scene_, 0, target.size(), signals}, layer, moment,
                                   runtime_.sources)) {
        runtime_.sources.work(1);
    }
    // An effect with memory may have programs that run only once time has passed.
    constexpr double step_seconds = 0.1;
    for (int frames = info().stateful ? 3 : 1; frames > 0; --frames) {
        effect.draw(arguments, moment, target);
        moment.time += step_seconds;
        for (LiveValue& live : arguments.values) {
            if (const auto* rate = std::get_if<double>(&live.value))
                live.integral += *rate * step_seconds;
        }
    }
}

void OfflineRenderer::warm_up(const Json& values, PictureSize size) {
    Layer& layer = scene_.show.layers[0];
    Values& own = layer.values[layer.effect];
    for (const auto& [id, value] : values.items()) {
        own[id] = read_unchecked_value(value, id);
    }
    std::array<Surface, 2> surfaces;
    for (Surface& surface : surfaces) {
        surface.resize(size);
        surface.clear();
    }
    draw_briefly(layer, {}, surfaces[1]);
    // A driver compiles a program anew for each kind of texture that it reads.
    if (info().kind == EffectKind::Transition) {
        own[std::string(transition_start)] = std::string(start_image);
        own[std::string(transition_end)] = std::string(end_image);
    }
    Moment with_pictures;
    for (const std::string_view name : {below_image, start_image, end_image}) {
        with_pictures.live_images[name] = [&]() -> const Surface& { return surfaces[0]; };
    }
    if (info().kind != EffectKind::Generator) draw_briefly(layer, with_pictures, surfaces[1]);
    // These are what a layer that fades in needs.
    runtime_.passes.blend(surfaces[1], LayerArea(layer.properties, size), {.opacity = 0.5},
                          surfaces[0]);
    runtime_.passes.dim(surfaces[0], 0.5);
    runtime_.finish_gl();
}

}  // namespace vitrine
