#include "automation/preset_references.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "store/files.hpp"
#include "store/names.hpp"

namespace vitrine {
namespace {

/// A renaming changes up to four files. This one exists from before the first until after the
/// last.
constexpr const char* renaming_file = "renaming.json";

}  // namespace

PresetReferences::PresetReferences(DataFolder& folder, Presets& presets, PlaylistPlayer& playlist,
                                   Scheduler& scheduler)
    : folder_(folder), presets_(presets), playlist_(playlist), scheduler_(scheduler) {
    const auto turn = presets_.lock_names();
    folder_.load(renaming_file,
                 [this](const Json& json) { settle(json.at("from"), json.at("to")); });
}

void PresetReferences::settle(const std::string& one, const std::string& other) {
    for (const auto& [gone, present] : {std::pair(one, other), std::pair(other, one)}) {
        if (presets_.exists(gone) || !presets_.exists(present)) continue;
        playlist_.follow_rename(gone, present);
        scheduler_.follow_rename(gone, present);
    }
    remove_file(folder_.path() / renaming_file);
}

StoredPreset PresetReferences::rename(const std::string& name, const std::string& new_name) {
    const auto turn = presets_.lock_names();
    const bool will_move =
        presets_.exists(name) && is_good_name(new_name) && !presets_.exists(new_name);
    if (!will_move || (playlist_.naming(name).empty() && !scheduler_.names(name)))
        return presets_.rename(name, new_name);

    folder_.save(renaming_file, {{"from", name}, {"to", new_name}});
    try {
        StoredPreset renamed = presets_.rename(name, new_name);
        settle(name, new_name);
        return renamed;
    } catch (const Problem&) {
        if (presets_.exists(new_name)) presets_.rename(new_name, name);
        settle(name, new_name);
        throw;
    }
}

void PresetReferences::require_unused(const std::string& name) const {
    std::vector<std::string> users;
    for (const std::string& playlist : playlist_.naming(name)) {
        users.push_back(playlist_words(playlist));
    }
    if (scheduler_.names(name)) users.emplace_back("the schedule");
    if (users.empty() || !presets_.exists(name)) return;
    throw Problem(Cause::Conflict,
                  fmt::format("the preset {} is used in {}; take it out there first", quote(name),
                              fmt::join(users, " and ")));
}

void PresetReferences::remove(const std::string& name) {
    const auto turn = presets_.lock_names();
    require_unused(name);
    presets_.remove(name);
}

}  // namespace vitrine
