#include "cli/check/declaration.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "image/builtin.hpp"
#include "render/effect_runtime.hpp"

namespace vitrine {
namespace {

std::vector<std::string> doubts_about(const EffectInfo& info) {
    std::vector<std::string> doubts;
    const std::vector<BuiltinImage> builtin = builtin_images();
    for (const ParamSpec& spec : info.params) {
        if (spec.role != ParamRole::None && info.with_role(spec.role) != &spec) {
            doubts.push_back(fmt::format("{} has the role {}, which {} has already", spec.id,
                                         role_name(spec.role), info.with_role(spec.role)->id));
        }
        if (!spec.names_image() || !info.native) continue;
        const auto& name = std::get<std::string>(spec.initial);
        if (name != below_image && !std::ranges::count(builtin, name, &BuiltinImage::name)) {
            doubts.push_back(
                fmt::format("{} defaults to {}, which is not built in: it is black "
                            "until someone uploads an image of that name",
                            spec.id, quote(name)));
        }
    }
    return doubts;
}

}  // namespace

Verdict check_declaration(const LoadedEffect& effect) {
    const EffectInfo& info = effect.module().info();
    for (const ParamSpec& spec : info.params) {
        if (spec.type != ParamType::Text) continue;
        const std::string wrong = effect.validate(spec.id, std::get<std::string>(spec.initial));
        if (wrong.empty()) continue;
        return {Grade::Fail, fmt::format("it refuses its own default for {}: {}", spec.id, wrong)};
    }
    if (const auto doubts = doubts_about(info); !doubts.empty()) {
        return {Grade::Advice, fmt::to_string(fmt::join(doubts, "\n"))};
    }
    constexpr std::array kinds{"generator", "filter", "transition"};
    return {Grade::Pass,
            fmt::format("{}, a {} with {} parameter{}{}", info.id,
                        kinds.at(static_cast<std::size_t>(info.kind)), info.params.size(),
                        info.params.size() == 1 ? "" : "s",
                        info.native ? fmt::format(", for ABI {}", VITRINE_ABI_VERSION) : "")};
}

}  // namespace vitrine
