#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "catalog/catalog.hpp"
#include "cli/commands.hpp"
#include "cli/places.hpp"
#include "cli/terminal_log.hpp"
#include "show/views.hpp"
#include "store/shader_files.hpp"

namespace vitrine {
namespace {

std::string allowed_values(const ParamSpec& spec) {
    std::vector<std::string_view> options;
    options.reserve(spec.options.size());
    for (const ChoiceOption& option : spec.options) {
        options.emplace_back(option.value);
    }
    if (!options.empty()) return fmt::format("  ({})", fmt::join(options, ", "));
    const bool ranged = spec.bounded && std::holds_alternative<double>(spec.initial);
    return ranged ? fmt::format("  ({} to {})", spec.min[0], spec.max[0]) : "";
}

void print_effect(const EffectEntry& effect) {
    const auto line = [](const std::string& text) { fmt::print("{}\n", printable(text)); };
    if (!effect.can_show()) {
        return line(fmt::format("{}: {}\n{}: {}", effect.id, status_name(effect.status),
                                effect.path, effect.error));
    }
    line(fmt::format("{}: {} ({})", effect.id, effect.info->name, kind_name(effect.info->kind)));
    for (const ParamSpec& spec : effect.info->params) {
        line(fmt::format("    {:<20} {:<12} {}{}", spec.id, type_name(spec.type),
                         excerpt(value_json(spec.initial)), allowed_values(spec)));
    }
}

}  // namespace

int run_list(const ListOptions& options) {
    // The list itself says what failed.
    log_to_terminal("off");
    const auto effects = Catalog(options.folders, shader_folder(default_data_folder())).effects();
    if (options.json) {
        fmt::print("{}\n", print_json(effects_json(*effects, true), 2));
        return 0;
    }
    for (const auto& [id, effect] : *effects) {
        print_effect(*effect);
    }
    return 0;
}

}  // namespace vitrine
