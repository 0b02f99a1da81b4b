#include "catalog/entry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "show/views.hpp"
#include "store/shader_files.hpp"

namespace vitrine {
namespace {

constexpr double first_retry_seconds = 30;
constexpr double longest_retry_seconds = 6 * 3600;
constexpr double strikes_lapse_seconds = 24 * 3600;

}  // namespace

bool EffectEntry::is_only_for_including() const {
    return !info && error.ends_with(lacks_entry_point);
}

double EffectEntry::retry_at() const {
    return struck + std::min(first_retry_seconds * std::pow(4, strikes - 1), longest_retry_seconds);
}

void condemn(EffectEntry& entry, const Judgement& judgement, double now) {
    entry.status = judgement.fault ? EffectStatus::Quarantined : EffectStatus::Failed;
    entry.error = judgement.error;

    entry.strikes = now - entry.struck > strikes_lapse_seconds ? 1 : entry.strikes + 1;
    entry.struck = now;
}

EffectEntry next_entry(const EffectEntry* old, const std::string& path, const Description& found,
                       bool tried, std::uint64_t version, double now) {
    EffectEntry entry = old ? *old : EffectEntry{std::filesystem::path(path).stem(), path};
    if (found.files) {
        if (entry.version.files && *entry.version.files != *found.files) entry.strikes = 0;
        entry.depends_on = found.files->watched;
        for (const auto& companion : found.files->companions) {
            entry.depends_on.push_back(companion.first);
        }
    }
    entry.error = found.judgement.error;
    if (!entry.error.empty() && entry.status == EffectStatus::Ready) return entry;

    entry.version = {version, found.files};
    entry.notice = found.judgement.notice;
    if (found.info) {
        entry.info = found.info;
        entry.id = found.info->id;
    }
    if (entry.error.empty()) {
        entry.status = tried || entry.info->native ? EffectStatus::Ready : EffectStatus::Unchecked;
    } else {
        condemn(entry, found.judgement, now);
    }
    return entry;
}

std::string_view status_name(EffectStatus status) {
    constexpr std::array names{"ready", "unchecked", "failed", "quarantined"};
    return names.at(static_cast<std::size_t>(status));
}

Json effect_json(const EffectEntry& entry, bool with_params) {
    const EffectInfo unknown{.name = entry.id};
    const EffectInfo& info = entry.info ? *entry.info : unknown;
    Json json = Json::object();
    json["id"] = entry.id;
    json["name"] = entry.distinction.empty() ? info.name
                                             : fmt::format("{} ({})", info.name, entry.distinction);
    json["description"] = info.description;
    json["kind"] = kind_name(info.kind);
    json["status"] = status_name(entry.status);
    json["error"] = text_or_null(entry.error);
    json["version"] = entry.version.number;
    json["pointer"] = info.takes_pointer();
    json["stateful"] = info.stateful;
    json["format"] = is_native_path(entry.path) ? "native" : "shader";
    json["categories"] = info.categories;
    json["author"] = text_or_null(info.author);
    json["license"] = text_or_null(info.license);
    json["notices"] = info.notices;
    if (!entry.notice.empty()) json["notices"].push_back(entry.notice);
    json["path"] = entry.path;
    if (with_params) json["params"] = params_json(info);
    return json;
}

Json effects_json(const EffectList& effects, bool with_params) {
    Json list = Json::array();
    for (const auto& [id, entry] : effects) {
        list.push_back(effect_json(*entry, with_params));
    }
    return list;
}

}  // namespace vitrine
