#pragma once

// The schedule as a document.

#include <bitset>
#include <string>
#include <vector>

#include "automation/dates.hpp"

namespace vitrine {

inline constexpr std::size_t max_schedule_rules = 200;
inline constexpr std::size_t max_rule_dates = 100;
inline constexpr std::size_t max_inserts = 20;

struct ScheduleRule {
    enum class Action { Preset, Playlist, Blackout, Brightness };

    /// Bit 0 is Monday. Never empty.
    std::bitset<7> days{0x7f};
    /// Seconds after local midnight; "HH:MM" or "HH:MM:SS" in JSON.
    int at = 0;
    Action action = Action::Blackout;
    // Each of these three is for the action of its name alone.
    std::string preset;
    std::string playlist;  ///< empty for the default one
    double brightness = 1;
    /// With none it is a weekly rule. With some, it needs one of these and one of its days.
    std::vector<DateRange> dates;
    /// It silences the weekly rules on its dates.
    bool exclusive = false;
    std::string id;

    bool operator==(const ScheduleRule&) const = default;
};

/// A preset that is shown again and again, in place of whatever is on.
struct Insert {
    std::string preset;
    double every = 300;
    double seconds = 30;
    /// It lasts as long as its preset's longest video, and `seconds` if that has none.
    bool until_clip = false;
    std::string id;

    bool operator==(const Insert&) const = default;
};

struct Schedule {
    std::vector<ScheduleRule> rules;
    std::vector<Insert> inserts;

    bool names_preset(const std::string& name) const;
    void rename_preset(const std::string& from, const std::string& to);
    bool operator==(const Schedule&) const = default;
};

/// Gives every rule and insert an id. Throws a Problem that names the field at fault.
Schedule parse_schedule(const Json& json);
Json schedule_json(const Schedule& schedule);
/// Without what an older release would refuse, where that can be left out.
Json stored_schedule(const Schedule& schedule);

Json action_json(const ScheduleRule& rule);
std::string time_of_day_text(int seconds);
/// 0 is Monday.
std::string_view day_name(std::size_t day);

}  // namespace vitrine
