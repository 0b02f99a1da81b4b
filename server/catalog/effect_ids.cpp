// Which file gets which id, and how effects of one name are told apart.

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "catalog/entry.hpp"

namespace vitrine {
namespace {

using Entries = std::vector<std::shared_ptr<const EffectEntry>>;

std::string_view folder_of(const std::string& path) {
    return std::string_view(path).substr(0, std::max<std::size_t>(path.rfind('/'), 1));
}

std::string file_name_of(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

EffectList settle_claims(const Entries& entries, const std::vector<std::string>& folders,
                         const EffectList& before) {
    using Claim = std::tuple<bool, std::ptrdiff_t, bool, bool>;
    std::vector<std::pair<Claim, std::shared_ptr<const EffectEntry>>> claims;
    for (const auto& entry : entries) {
        const std::string& path = entry->path;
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

/// The shader itself must know its id, since its values are kept under it.
std::shared_ptr<const EffectEntry> with_id(EffectEntry entry, const std::string& id,
                                           const EffectList& before) {
    entry.id = id;
    const auto earlier = before.find(id);
    if (earlier != before.end() && earlier->second->version.number == entry.version.number) {
        entry.version = earlier->second->version;
        entry.info = earlier->second->info;
    } else if (entry.info && entry.version.files) {
        const auto files = std::make_shared<EffectFiles>(*entry.version.files);
        const auto info = std::make_shared<EffectInfo>(*entry.info);
        files->id = info->id = id;
        entry.version.files = files;
        entry.info = info;
    }
    return std::make_shared<EffectEntry>(std::move(entry));
}

std::string folder_name_of(const EffectEntry& entry) {
    return file_name_of(std::string(folder_of(entry.path)));
}

/// Of two with one file name, that which has the id keeps it, or else that of the older folder.
void add_from_subfolders(Entries entries, const std::vector<std::string>& subfolders,
                         const EffectList& before, EffectList& effects) {
    std::map<std::string_view, std::size_t> ages;
    for (const std::string& folder : subfolders) {
        ages.emplace(folder, ages.size());
    }
    std::ranges::stable_sort(entries, {}, [&](const auto& entry) {
        const auto holder = before.find(entry->id);
        return std::pair(holder == before.end() || holder->second->path != entry->path,
                         ages[folder_of(entry->path)]);
    });
    Entries homeless;
    for (const auto& entry : entries) {
        if (!effects.try_emplace(entry->id, entry).second) homeless.push_back(entry);
    }
    for (const auto& entry : homeless) {
        const std::string stem = folder_name_of(*entry) + '-' + entry->id;
        std::string id = stem;
        for (int number = 2; effects.contains(id); ++number) {
            id = fmt::format("{}-{}", stem, number);
        }
        effects[id] = with_id(*entry, id, before);
    }
}

/// By the folder's name or the author where that is enough, and otherwise by the id.
void tell_names_apart(EffectList& effects, const std::vector<std::string>& folders) {
    std::map<std::string_view, std::vector<std::shared_ptr<const EffectEntry>*>> by_name;
    for (auto& [id, entry] : effects) {
        if (entry->info) by_name[entry->info->name].push_back(&entry);
    }
    const auto hint_of = [&](const EffectEntry& entry) {
        if (std::ranges::count(folders, folder_of(entry.path)) == 0) return folder_name_of(entry);
        return entry.info->name == label_from_id(entry.id) ? "" : entry.info->author;
    };
    for (const auto& [name, namesakes] : by_name) {
        if (namesakes.size() < 2) continue;
        std::multiset<std::string> hints;
        for (const auto* entry : namesakes) {
            hints.insert(hint_of(**entry));
        }
        for (auto* entry : namesakes) {
            const auto named = std::make_shared<EffectEntry>(**entry);
            const std::string hint = hint_of(*named);
            named->distinction = hints.count(hint) == 1 ? hint : named->id;
            *entry = named;
        }
    }
}

}  // namespace

EffectList list_effects(const EffectFileMap& files, const std::vector<std::string>& folders,
                        const EffectList& before, const std::vector<std::string>& subfolders) {
    std::set<std::string_view> included;
    for (const auto& [path, entry] : files) {
        for (const std::string& other : entry->depends_on) {
            if (other != path) included.insert(other);
        }
    }
    Entries upper;
    Entries lower;
    for (const auto& [path, entry] : files) {
        if (std::ranges::count(folders, folder_of(path)) > 0) {
            if (!included.contains(path) || !entry->is_only_for_including()) upper.push_back(entry);
        } else if (!included.contains(path) && !entry->is_only_for_including()) {
            lower.push_back(entry);
        }
    }
    EffectList effects = settle_claims(upper, folders, before);
    add_from_subfolders(std::move(lower), subfolders, before, effects);
    tell_names_apart(effects, folders);
    return effects;
}

}  // namespace vitrine
