#include "cli/check/extremes.hpp"

#include "cli/check/test_rig.hpp"

namespace vitrine {

std::vector<Value> extremes_of(const ParamSpec& spec) {
    // A number with no range may well count a loop, so it is not tried with a large one.
    const std::array min = spec.bounded ? spec.min : std::array{-1.0, -1.0};
    const std::array max = spec.bounded ? spec.max : std::array{1.0, 1.0};
    std::vector<Value> values;
    switch (spec.type) {
        case ParamType::Float:
        case ParamType::Int:
        case ParamType::Rate:
            values = {min[0], max[0]};
            if (min[0] < 0 && max[0] > 0) values.emplace_back(0.0);
            break;
        case ParamType::Bool:
        case ParamType::Trigger: return {!std::get<bool>(spec.initial)};
        case ParamType::Choice:
            for (const ChoiceOption& option : spec.options) {
                values.emplace_back(option.value);
            }
            break;
        case ParamType::Color: return {Numbers{0, 0, 0, 0}, Numbers{1, 1, 1, 1}};
        case ParamType::Point: return {Numbers{min[0], min[1]}, Numbers{max[0], max[1]}};
        case ParamType::Rotation: return {Numbers{1, 0, 0, 0}, Numbers{0.5, 0.5, 0.5, 0.5}};
        case ParamType::Text:
            return {std::string(), std::string("é 語 %s %n \"\\\r\n"),
                    std::string(max_text_bytes, 'x')};
        case ParamType::Image:
        case ParamType::Environment: return {std::string(missing_image)};
        case ParamType::Rect: break;
    }
    return values;
}

}  // namespace vitrine
