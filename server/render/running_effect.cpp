#include "render/running_effect.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "render/layer_area.hpp"

namespace vitrine {
namespace {

void put_value(vitrine_value& out, const ParamSpec& spec, const Value& value) {
    if (const auto* on = std::get_if<bool>(&value)) {
        out.number[0] = *on ? 1 : 0;
    } else if (const auto* number = std::get_if<double>(&value)) {
        out.number[0] = *number;
    } else if (const auto* numbers = std::get_if<Numbers>(&value)) {
        std::ranges::copy(*numbers, out.number);
    } else {
        const auto& text = std::get<std::string>(value);
        out.text = text.c_str();
        out.number[0] = static_cast<double>(
            std::ranges::find(spec.options, text, &ChoiceOption::value) - spec.options.begin());
    }
}

/// An image that has gone is replaced by the default one, or else by black.
ImageSource source_of(const std::string& name, const ParamSpec& spec, const Scene& scene) {
    for (const std::string& each : {name, std::get<std::string>(spec.initial)}) {
        if (const auto found = scene.images.find(each); found != scene.images.end())
            return found->second;
        if (!each.starts_with('@')) continue;
        return spec.type == ParamType::Image ? ImageSource{each, "", ImageKind::Surface}
                                             : ImageSource{};
    }
    return {};
}

/// The touches, or else the one pointer. `last` is the frame before.
std::vector<vitrine_pointer> pointers_of(const Moment& moment, const vitrine_frame& last) {
    const Pointer& one = moment.pointer;
    if (!moment.touches.empty() || !(one.present || one.down)) return moment.touches;
    const bool pressed = one.down && !(last.flags & VITRINE_FRAME_POINTER_DOWN);
    const bool goes_on =
        !pressed && (last.flags & (VITRINE_FRAME_POINTER_PRESENT | VITRINE_FRAME_POINTER_DOWN));
    const std::uint32_t flags =
        (one.down ? VITRINE_POINTER_DOWN : 0) | (pressed ? VITRINE_POINTER_PRESSED : 0);
    return {{one.down ? static_cast<std::uint32_t>(one.presses) : 0, flags, one.x, one.y,
             goes_on ? last.pointer_x : one.x, goes_on ? last.pointer_y : one.y}};
}

}  // namespace

bool EffectArguments::fetch_images(const EffectInfo& info, const FrameInputs& frame,
                                   const Layer& layer, Moment moment, SourceCache& cache) {
    // Only what is drawn is heard.
    moment.volume = 0;
    const PictureSize size = LayerArea(layer.properties, frame.canvas).size;
    bool ready = true;
    images.resize(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const ParamSpec& spec = info.params[i];
        if (!spec.names_image()) continue;
        const auto& name = std::get<std::string>(values[i].value);
        const auto start = layer.starts.find(spec.id);
        const SourceRequest request{source_of(name, spec, frame.scene),
                                    spec.type == ParamType::Environment,
                                    {start == layer.starts.end() ? 0 : start->second, moment.loop},
                                    size.width,
                                    size.height};
        const std::shared_ptr<Source> source = cache.get(request);
        if (!source->update(moment, size)) {
            ready = false;
        } else if (std::exchange(images[i], source) != source) {
            const auto log = spdlog::default_logger()->clone(info.id + '/' + spec.id);
            const std::string& warning = request.image.warning;
            if (!source->error().empty()) log->error("{}", source->error());
            if (request.cube && !warning.empty()) log->warn("{}: {}", quote(name), warning);
        }
    }
    return ready;
}

RunningEffect::~RunningEffect() {
    destroy();
}

void RunningEffect::create() {
    runtime_.call(Phase::Create, *effect_, [&] { instance_ = effect_->module().create(); });
    seeks_.reset();
    spoilt_ = false;
}

void RunningEffect::destroy() {
    if (instance_) runtime_.call(Phase::Destroy, *effect_, [this] { instance_.reset(); });
}

std::vector<vitrine_value> RunningEffect::abi_values(const std::vector<LiveValue>& live_values,
                                                     const EffectArguments& arguments,
                                                     const Moment& moment) const {
    std::vector<vitrine_value> values(live_values.size(), {.text = ""});
    for (std::size_t i = 0; i < values.size(); ++i) {
        vitrine_value& value = values[i];
        put_value(value, info().params[i], live_values[i].value);
        value.integral = live_values[i].integral;
        if (!arguments.images[i]) continue;
        const auto [texture, size] = arguments.images[i]->texture(moment);
        value.texture = texture;
        value.width = size.width;
        value.height = size.height;
    }
    return values;
}

/// A transition's pictures, and a filter's, may hold what must stay sharp.
bool RunningEffect::may_be_reduced(const EffectArguments& arguments, const Moment& moment) const {
    if (sharp() || info().kind == EffectKind::Transition) return false;
    return !moment.below_is_sharp ||
           std::ranges::count(arguments.values, Value(std::string(below_image)),
                              &LiveValue::value) == 0;
}

bool RunningEffect::draw(const EffectArguments& arguments, const Moment& moment,
                         const Surface& target) {
    for (const std::shared_ptr<Source>& source : arguments.images) {
        if (source) source->update(moment, moment.place_of(target).canvas);
    }
    if (!instance_) create();
    if (!may_be_reduced(arguments, moment)) reduced_.exempt();
    PictureInputs inputs(info(), arguments.values, arguments.images, moment,
                         moment.place_of(target), reduced_.scale(runtime_.reduction));
    // Offline, each frame is asked for to be checked or timed.
    const bool same = runtime_.on_display() && inputs_ && inputs_->same_as(inputs);
    const bool held = same && target.edition() == target_edition_;
    if (held && instance_->savings().timeless) return true;

    inputs_.reset();
    bool done = true;
    bool repeated = false;
    const auto draw_into = [&](const Moment& at, const Surface& into) {
        // Any other effect's target is cleared before it is asked.
        const bool asked = same && info().covers;
        done = draw_guarded(arguments, at, into, asked && held);
        repeated = asked && instance_->savings().repeated;
        return !(repeated && held) && !postponed();
    };
    reduced_.draw(runtime_.reduction, runtime_.passes, moment, target, draw_into);
    if (postponed()) return false;
    if (done) inputs_ = std::move(inputs);
    target_edition_ = target.edition();
    if (edition_ == 0) runtime_.report(effect_->id(), effect_->version(), nullptr);
    if (!repeated && !(same && instance_->savings().timeless)) edition_ = target_edition_;
    return done;
}

bool RunningEffect::draw_guarded(const EffectArguments& arguments, const Moment& moment,
                                 const Surface& target, bool offer_last) {
    const auto draw_with = [&](const std::vector<LiveValue>& values) {
        if (spoilt_) {
            destroy();
            create();
        }
        // After a failure there is another try, on whatever that has left.
        instance_->offer({std::exchange(offer_last, false), moment.may_postpone});
        try {
            return render(abi_values(values, arguments, moment), moment, target);
        } catch (const EffectFault&) {
            spoilt_ = true;
            throw;
        }
    };
    return runtime_.on_display() ? guard_.draw(arguments.values, draw_with)
                                 : draw_with(arguments.values);
}

bool RunningEffect::render(const std::vector<vitrine_value>& values, const Moment& moment,
                           const Surface& target) {
    const auto [canvas, rect] = moment.place_of(target);
    const bool settled = seeks_ && rect.size() == PictureSize{frame_.width, frame_.height} &&
                         canvas == PictureSize{frame_.canvas_width, frame_.canvas_height};
    const bool seek = std::exchange(seeks_, moment.seeks) != moment.seeks;
    const std::vector<vitrine_pointer> pointers = pointers_of(moment, frame_);
    frame_ = {.size = sizeof frame_,
              .flags = static_cast<std::uint32_t>(
                  (seek ? VITRINE_FRAME_SEEK : 0) |
                  (moment.pointer.present ? VITRINE_FRAME_POINTER_PRESENT : 0) |
                  (moment.pointer.down ? VITRINE_FRAME_POINTER_DOWN : 0)),
              .time = moment.time,
              .delta = seek ? 0 : std::max(0.0, moment.time - frame_.time),
              .canvas_width = canvas.width,
              .canvas_height = canvas.height,
              .x = rect.x,
              .y = rect.y,
              .width = rect.width,
              .height = rect.height,
              .pointer_x = moment.pointer.x,
              .pointer_y = moment.pointer.y,
              .values = values.data(),
              .value_count = static_cast<std::uint32_t>(values.size()),
              .value_stride = sizeof(vitrine_value),
              .framebuffer = target.framebuffer()};
    bool done = true;
    const auto body = [&] {
        if (info().covers) {
            target.bind();
        } else {
            target.bind(runtime_.depth(target.size()));
            glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        }
        instance_->use_signals(moment.signals);
        instance_->use_pointers(pointers);
        done = instance_->render(frame_);
    };
    runtime_.call(Phase::Render, *effect_, body, settled);
    return done;
}

PickedObject RunningEffect::pick(const EffectArguments& arguments, double x, double y) {
    const std::vector<vitrine_value> values = abi_values(arguments.values, arguments, {});
    vitrine_frame frame = frame_;
    frame.values = values.data();
    frame.framebuffer = 0;
    // The point may lie outside what was drawn.
    frame.x = frame.y = 0;
    frame.width = frame.canvas_width;
    frame.height = frame.canvas_height;
    const auto pixel = [](double share, int side) {
        return std::clamp(static_cast<int>(share * side), 0, side - 1);
    };
    PickedObject picked;
    runtime_.call(Phase::Pick, *effect_, [&] {
        instance_->use_signals(nullptr);
        picked = instance_->pick(frame, pixel(x, frame.width),
                                 frame.height - 1 - pixel(y, frame.height));
    });
    return picked;
}

}  // namespace vitrine
