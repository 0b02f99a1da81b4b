#include "catalog/entry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "show/views.hpp"

namespace vitrine {
namespace {

constexpr double first_retry_seconds = 30;
constexpr double longest_retry_seconds = 6 * 3600;
constexpr double strikes_lapse_seconds = 24 * 3600;

std::string_view folder_of(const std::string& path) {
    return std::string_view(path).substr(0, std::max<std::size_t>(path.rfind('/'), 1));
}

std::string file_name_of(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

}  // namespace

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

EffectList list_effects(const EffectFileMap& files, const std::vector<std::string>& folders,
                        const EffectList& before) {
    using Claim = std::tuple<bool, std::ptrdiff_t, bool, bool>;
    std::vector<std::pair<Claim, std::shared_ptr<const EffectEntry>>> claims;
    for (const auto& [path, entry] : files) {
        const auto holder = before.find(entry->id);
        claims.emplace_back(Claim{entry->info != nullptr,
                                  std::ranges::find(folders, folder_of(path)) - folders.begin(),
                                  holder != before.end() && holder->second->path == path,
                                  file_name_of(path) == entry->id + ".so"},
                            entry);
    }
    std::stable_sort(claims.begin(), claims.end(),
                     [](const auto& a, const auto& b) { return a.first > b.first; });

    EffectList effects;
    for (const auto& [claim, entry] : claims) {
        const auto [holder, won] = effects.try_emplace(entry->id, entry);
        const std::string& other = holder->second->path;
        if (won || (entry->info && folder_of(other) != folder_of(entry->path))) continue;
        EffectEntry loser{file_name_of(entry->path), entry->path};
        loser.error = entry->info
                          ? fmt::format("duplicate id: {} has the id {} too; change one of them",
                                        other, quote(entry->id))
                          : entry->error;
        effects.try_emplace(loser.id, std::make_shared<EffectEntry>(loser));
    }
    return effects;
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
    json["name"] = info.name;
    json["description"] = info.description;
    json["kind"] = kind_name(info.kind);
    json["status"] = status_name(entry.status);
    json["error"] = entry.error.empty() ? Json() : Json(entry.error);
    json["version"] = entry.version.number;
    json["pointer"] = info.takes_pointer();
    json["format"] = is_native_path(entry.path) ? "native" : "shader";
    json["categories"] = info.categories;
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
