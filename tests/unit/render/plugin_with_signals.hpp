#pragma once

#include <filesystem>
#include <map>
#include <vitrine/target.hpp>

#include "base/program_home.hpp"
#include "loaders/module.hpp"
#include "render/display/display.hpp"
#include "render/gl_state.hpp"
#include "show/signals.hpp"

namespace vitrine {

/// Signals that a test makes up, on a clock that it sets.
struct MadeUpSignals : FrameSignals {
    double instant = 90 * 86400;
    std::map<std::string, std::vector<SignalSample>, std::less<>> numbers;
    std::map<std::string, std::string, std::less<>> texts;
    std::optional<Sound> heard;
    mutable bool kept_drawing = false;

    /// A sample every `gap` seconds between two ages, of `double number(double age)`.
    template <class Number>
    void fill(const std::string& name, double oldest, double newest, double gap, Number number) {
        for (int i = 0; oldest - i * gap >= newest; ++i) {
            numbers[name].push_back({instant - oldest + i * gap, number(oldest - i * gap)});
        }
    }

    double now() const override { return instant; }
    std::optional<SignalReading> read(std::string_view name) const override {
        if (const auto text = texts.find(name); text != texts.end()) {
            return SignalReading{.text = text->second, .instant = instant};
        }
        const auto found = numbers.find(name);
        if (found == numbers.end()) return {};
        const SignalSample last = found->second.back();
        return SignalReading{.number = last.number, .instant = last.instant};
    }
    std::vector<SignalSample> history(std::string_view name, double seconds) const override {
        const auto found = numbers.find(name);
        if (found == numbers.end()) return {};
        const auto& all = found->second;
        const auto first =
            std::ranges::lower_bound(all, instant - seconds, {}, &SignalSample::instant);
        return {first == all.begin() ? first : first - 1, all.end()};
    }
    const Sound* sound() const override { return heard ? &*heard : nullptr; }
    void keep_drawing() const override { kept_drawing = true; }
};

/// Premultiplied RGBA, from the bottom left.
struct DrawnPixels {
    int width = 0;
    int height = 0;
    std::vector<std::array<std::uint8_t, 4>> pixels;

    const std::array<std::uint8_t, 4>& at(int x, int y) const { return pixels.at(y * width + x); }
    bool same_as(const DrawnPixels& other) const { return pixels == other.pixels; }
};

/// A bundled plugin, drawn with made-up signals.
class PluginWithSignals {
public:
    MadeUpSignals signals;
    /// A choice is given by its name.
    std::map<std::string, Value> params;

    explicit PluginWithSignals(const std::string& id) {
        module_ = load_effect(read_effect(program_home() / "effects" / (id + ".so")),
                              Mapping::PrivateCopy);
        instance_ = module_->create();
    }

    /// With `seek`, earlier frames leave no trace.
    DrawnPixels draw(int width, int height, bool seek = true) {
        std::vector<vitrine_value> values;
        for (const ParamSpec& spec : module_->info().params) {
            values.push_back(
                value_of(spec, params.try_emplace(spec.id, spec.initial).first->second));
        }
        reset_gl_state();
        target_.resize({width, height});
        target_.clear();
        instance_->use_signals(&signals);
        instance_->render({.size = sizeof(vitrine_frame),
                           .flags = seek ? VITRINE_FRAME_SEEK : 0U,
                           .canvas_width = width,
                           .canvas_height = height,
                           .width = width,
                           .height = height,
                           .values = values.data(),
                           .value_count = static_cast<std::uint32_t>(values.size()),
                           .value_stride = sizeof(vitrine_value),
                           .framebuffer = target_.framebuffer()});
        DrawnPixels drawn{width, height};
        drawn.pixels.resize(width * height);
        target_.bind();
        glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, drawn.pixels.data());
        return drawn;
    }

private:
    static vitrine_value value_of(const ParamSpec& spec, const Value& given) {
        vitrine_value value{.text = ""};
        if (const auto* text = std::get_if<std::string>(&given)) {
            value.text = text->c_str();
            value.number[0] =
                std::ranges::find(spec.options, *text, &ChoiceOption::value) - spec.options.begin();
        } else if (const auto* numbers = std::get_if<Numbers>(&given)) {
            std::ranges::copy(*numbers, value.number);
        } else {
            value.number[0] = given.index() == 0 ? std::get<bool>(given) : std::get<double>(given);
        }
        return value;
    }

    std::unique_ptr<Display> display_ = open_headless();
    std::unique_ptr<Module> module_;
    std::unique_ptr<Instance> instance_;
    Target target_;
};

}  // namespace vitrine
