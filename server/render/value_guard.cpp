#include "render/value_guard.hpp"

#include <spdlog/spdlog.h>

#include "base/clock.hpp"

namespace vitrine {
namespace {

/// A failure may cost a new instance, which a gliding value must not ask for in every frame.
constexpr double retry_values_seconds = 0.25;

std::vector<LiveValue> with_settings(std::vector<LiveValue> values,
                                     const std::vector<Value>& settings) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i].value = settings[i];
    }
    return values;
}

}  // namespace

void ValueGuard::replace_wrong_texts(std::vector<LiveValue>& values) {
    const EffectInfo& info = effect_.module().info();
    for (std::size_t i = 0; info.validates && i < values.size(); ++i) {
        const ParamSpec& spec = info.params[i];
        Value& value = values[i].value;
        if (spec.type != ParamType::Text || value == spec.initial) continue;
        auto& [checked, good] = texts_[i];
        if (checked != value) {
            const std::string wrong = effect_.validate(spec.id, std::get<std::string>(value));
            checked = value;
            good = wrong.empty();
            if (!good)
                spdlog::default_logger()
                    ->clone(info.id + '/' + spec.id)
                    ->warn("the default is used instead: {}", wrong);
        }
        if (!good) value = spec.initial;
    }
}

bool ValueGuard::draw(std::vector<LiveValue> values, const Draw& draw) {
    replace_wrong_texts(values);
    const std::vector<ParamSpec>& params = effect_.module().info().params;
    Settings wanted(values.size());
    std::ranges::transform(values, wanted.begin(), &LiveValue::value);
    if (good_ && refused_ && (wanted == *refused_ || monotonic_now() < next_try_))
        return draw(with_settings(std::move(values), *good_)) && wanted == *refused_;

    try {
        const bool done = draw(values);
        for (std::size_t i = 0; i < params.size(); ++i) {
            if (params[i].type == ParamType::Trigger) wanted[i] = false;
        }
        good_ = std::move(wanted);
        refused_.reset();
        logged_.clear();
        return done;
    } catch (const Problem& problem) {
        Settings defaults(params.size());
        std::ranges::transform(params, defaults.begin(), &ParamSpec::initial);
        if (!good_ || *good_ == wanted) good_ = std::move(defaults);
        if (*good_ == wanted) throw;
        const bool done = draw(with_settings(std::move(values), *good_));
        refused_ = std::move(wanted);
        next_try_ = monotonic_now() + retry_values_seconds;
        if (std::exchange(logged_, problem.what()) != logged_) {
            spdlog::default_logger()
                ->clone(effect_.id())
                ->warn("it cannot draw with these values, and keeps others until they change: {}",
                       logged_);
        }
        return done;
    }
}

}  // namespace vitrine
