#include "cli/settings.hpp"

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "render/offline_renderer.hpp"
#include "show/commands.hpp"

namespace vitrine {
namespace {

/// JSON, or else bare text. For a parameter that holds text, `42` and `true` are bare text too.
Json json_or_text(const ParamSpec& spec, const std::string& text) {
    try {
        Json json = parse_json(text);
        if (json.is_string() || !std::holds_alternative<std::string>(spec.initial)) return json;
    } catch (const Problem&) {
        return text;
    }
    return text;
}

}  // namespace

void apply_settings(OfflineRenderer& offline, const std::vector<std::string>& settings) {
    for (const std::string& setting : settings) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos) {
            throw UsageError("--set takes ID=VALUE, not " + quote(setting));
        }
        const std::string id = setting.substr(0, equals);
        try {
            offline.set(
                id, json_or_text(require_param(offline.info(), id), setting.substr(equals + 1)));
        } catch (const EffectFault&) {
            throw;
        } catch (const Problem& problem) {
            throw UsageError(std::string("--set: ") + problem.what());
        }
    }
}

}  // namespace vitrine
