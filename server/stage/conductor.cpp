// What the playlist and the schedule share. Each has a file of its own beside this one.

#include "stage/conductor.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>
#include <random>

#include "base/clock.hpp"

namespace vitrine {

Conductor::Conductor(DataFolder& folder, Stage& stage, Presets& presets, ChangeFeed& changes)
    : folder_(folder),
      stage_(stage),
      presets_(presets),
      changes_(changes),
      run_(std::random_device()()) {
    for (const auto& complaint :
         {folder_.load(
              "playlist.json",
              [this](const Json& json) { run_.replace(parse_playlist(json), monotonic_now()); }),
          folder_.load("schedule.json",
                       [this](const Json& json) { schedule_ = parse_schedule(json); })}) {
        if (complaint) spdlog::error("{}", *complaint);
    }
    tick(monotonic_now());
    started_ = true;
    task_.emplace([this](double now) { return tick(now); });
}

double Conductor::tick(double now) {
    const std::lock_guard lock(mutex_);
    follow_schedule();
    notice_people();
    if (const std::optional<double> due = run_.due(); due && *due <= monotonic_now()) step(1);
    return std::min(now + 0.25, run_.due().value_or(now + 1));
}

std::string Conductor::where_named(const std::string& name) const {
    const bool listed =
        std::ranges::count(run_.playlist().entries, name, &PlaylistEntry::preset) > 0;
    const bool scheduled = std::ranges::count(schedule_.rules, name, &ScheduleRule::preset) > 0;
    return fmt::format("{}{}{}", listed ? "the playlist" : "", listed && scheduled ? " and " : "",
                       scheduled ? "the schedule" : "");
}

/// One that has gone missing since it was named does not stand in the way of other edits.
void Conductor::require_preset(const std::string& name, const std::string& field) {
    if (presets_.exists(name) || (!name.empty() && !where_named(name).empty())) return;
    throw Problem(
        Cause::WrongValue,
        fmt::format("{}: there is no preset {}; GET /presets lists them", field, quote(name)));
}

StoredPreset Conductor::rename_preset(const std::string& name, const std::string& new_name) {
    const std::lock_guard lock(mutex_);
    StoredPreset renamed = presets_.rename(name, new_name);
    PlaylistRun run = run_;
    run.rename(name, new_name);
    Schedule schedule = schedule_;
    for (ScheduleRule& rule : schedule.rules) {
        if (rule.preset == name) rule.preset = new_name;
    }
    try {
        if (run.playlist() != run_.playlist())
            folder_.save("playlist.json", playlist_json(run.playlist()));
        if (schedule != schedule_) folder_.save("schedule.json", schedule_json(schedule));
    } catch (const Problem&) {
        presets_.rename(new_name, name);
        if (run.playlist() != run_.playlist())
            folder_.save("playlist.json", playlist_json(run_.playlist()));
        throw;
    }
    run_ = std::move(run);
    schedule_ = std::move(schedule);
    if (in_force_ && in_force_->first.preset == name) in_force_->first.preset = new_name;
    changes_.announce(Topic::Playlist);
    changes_.announce(Topic::Schedule);
    return renamed;
}

void Conductor::remove_preset(const std::string& name) {
    const std::lock_guard lock(mutex_);
    if (const std::string where = where_named(name); !where.empty() && presets_.exists(name)) {
        throw Problem(Cause::Conflict,
                      fmt::format("the preset {} is used in {}; take it out there first",
                                  quote(name), where));
    }
    presets_.remove(name);
}

}  // namespace vitrine
