#include "loaders/shader/vertex_stage.hpp"

#include <fmt/format.h>

#include "loaders/shader/header_json.hpp"

namespace vitrine {
namespace {

/// Empty if the name tells nothing.
std::string customary_value(const Variable& input) {
    const std::string name = in_capitals(input.name);
    const auto holds = [&](std::string_view part) { return name.find(part) != std::string::npos; };
    std::string_view value;
    if (input.array || !input.type.starts_with("vec")) return {};
    if (name == "SURFACEPOSITION") {
        value = "vec4(vitrine_corner().xy * 0.5 * RENDERSIZE / RENDERSIZE.y, 0.0, 1.0)";
    } else if (name == "SURFACESIZE") {
        value = "vec4(RENDERSIZE / RENDERSIZE.y, 0.0, 1.0)";
    } else if (holds("TEXCOORD") || name.ends_with("UV")) {
        value = "vitrine_coordinates[0]";
    } else if (holds("COLOR")) {
        value = "1.0";
    } else if (holds("NORMAL")) {
        value = "vec4(0.0, 0.0, 1.0, 0.0)";
    } else if (holds("POS") || holds("VERTEX")) {
        value = "vitrine_corner()";
    } else {
        return {};
    }
    return fmt::format("{}({})", input.type, value);
}

}  // namespace

std::string plain_vertex_shader(GlslTokens& fragment, Names& unfed) {
    Code code(fragment);
    Names done;
    std::string outputs;
    std::string statements;
    for (const Variable& input : find_variables(code)) {
        if (!input.global || !is_among(input.storage, "varying in")) continue;
        const std::string value = customary_value(input);
        if (value.empty() && input.alone) {
            unfed.insert(input.name);
            code.erase(input.begin, input.end + 1);
        }
        if (value.empty() || !done.insert(input.name).second) continue;
        outputs += fmt::format("out {} {}; ", input.type, input.name);
        statements += fmt::format("{} = {}; ", input.name, value);
    }
    return outputs + "void main() { " + statements + "}";
}

void feed_vertex_inputs(Code& code, const std::vector<Variable>& variables) {
    for (const Variable& input : variables) {
        if (!input.global || !input.alone || input.initialized || input.array) continue;
        const std::string value = customary_value(input);
        if (is_among(input.storage, "attribute in") && !value.empty()) {
            code.erase(input.begin, input.at - 1);
            code[input.end].before += " = " + value;
        } else if (input.storage == "uniform" && input.type.starts_with("mat")) {
            code[input.end].before += " = " + input.type + "(1.0)";
        }
    }
}

}  // namespace vitrine
