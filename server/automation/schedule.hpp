#pragma once

#include <bitset>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"

namespace vitrine {

inline constexpr std::size_t max_schedule_rules = 200;

struct ScheduleRule {
    enum class Action { Preset, Playlist, Blackout };

    /// Bit 0 is Monday. Never empty.
    std::bitset<7> days{0x7f};
    /// Seconds after local midnight; "HH:MM" or "HH:MM:SS" in JSON.
    int at = 0;
    Action action = Action::Blackout;
    /// For Action::Preset alone.
    std::string preset;

    bool operator==(const ScheduleRule&) const = default;
};

struct Schedule {
    std::vector<ScheduleRule> rules;

    bool operator==(const Schedule&) const = default;
};

/// Reads {"rules": [...]}. Throws a Problem that names the field at fault.
Schedule parse_schedule(const Json& json);
Json schedule_json(const Schedule& schedule);

/// One firing of a rule.
struct Occurrence {
    std::size_t rule = 0;
    /// Unix time.
    std::int64_t began = 0;

    bool operator==(const Occurrence&) const = default;
};

/// Seconds that local time is ahead of UTC at a unix time: localtime_r's tm_gmtoff.
using UtcOffset = std::function<std::int64_t(std::int64_t)>;

/// The latest occurrence at or before the unix time `now`; none only where there are no rules.
/// A time that the clocks skip fires as they jump, and one they repeat fires the first time.
/// Of rules for the same day and time, the last in the list wins.
std::optional<Occurrence> occurrence_in_force(const Schedule& schedule, std::int64_t now,
                                              const UtcOffset& offset);

}  // namespace vitrine
