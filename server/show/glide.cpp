#include "show/glide.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/quaternion.hpp>

namespace vitrine {

double Span::progress(double now) const {
    return seconds > 0 ? std::clamp((now - start) / seconds, 0.0, 1.0) : 1;
}

double Glide::number_at(double to, double now) const {
    return std::lerp(std::get<double>(from), to, span.progress(now));
}

bool glides(const ParamSpec& spec) {
    switch (spec.type) {
        case ParamType::Float:
        case ParamType::Rate:
        case ParamType::Color:
        case ParamType::Point:
        case ParamType::Rect:
        case ParamType::Rotation: return true;
        // These two name a thing and measure nothing: counting through them would flicker.
        case ParamType::Int: return spec.role != ParamRole::Selection && spec.id != "seed";
        default: return false;
    }
}

Value between(const ParamSpec& spec, const Value& from, const Value& to, double progress) {
    if (progress >= 1 || !glides(spec)) return to;
    if (const auto* end = std::get_if<double>(&to)) {
        const double number = std::lerp(std::get<double>(from), *end, progress);
        return spec.type == ParamType::Int ? std::round(number) : number;
    }
    const auto& a = std::get<Numbers>(from);
    Numbers b = std::get<Numbers>(to);
    if (spec.type == ParamType::Rotation) {
        const glm::dquat q = glm::normalize(glm::slerp(
            glm::dquat(a[3], a[0], a[1], a[2]), glm::dquat(b[3], b[0], b[1], b[2]), progress));
        return Numbers{q.x, q.y, q.z, q.w};
    }
    for (std::size_t i = 0; i < b.size(); ++i) {
        b[i] = std::lerp(a[i], b[i], progress);
    }
    return b;
}

double Motion::integral_at(double speed, double now) const {
    return anchored(speed, now).integral + offset.number_at(0, now);
}

Motion Motion::anchored(double speed, double now) const {
    // The integral of (1 - progress) from the glide's start: how long the old rate has counted.
    const auto lag = [this](double instant) {
        const double p = rate_glide.span.progress(instant);
        return rate_glide.span.seconds * (p - p * p / 2);
    };
    const double excess = std::get<double>(rate_glide.from) - rate;
    Motion result = *this;
    result.integral += speed * (rate * (now - at) + excess * (lag(now) - lag(at)));
    result.at = now;
    return result;
}

}  // namespace vitrine
