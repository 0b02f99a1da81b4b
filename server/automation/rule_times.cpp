#include "automation/rule_times.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace vitrine {
namespace {

constexpr std::int64_t seconds_a_day = 86'400;
/// The longest that 29 February stays away.
constexpr int days_searched = 8 * 366;

// Below, a wall time is a unix time plus the offset: what the clock on the wall reads. No zone
// changes its clocks twice within two days.

/// The first second of the offset that holds at `after`, which differs from that at `before`.
std::int64_t clock_change(std::int64_t before, std::int64_t after, const UtcOffset& offset) {
    const std::int64_t old_offset = offset(before);
    while (after - before > 1) {
        const std::int64_t middle = before + (after - before) / 2;
        (offset(middle) == old_offset ? before : after) = middle;
    }
    return after;
}

/// The latest wall time yet shown: in a repeated hour, the end of its first pass.
std::int64_t latest_wall_time(std::int64_t now, const UtcOffset& offset) {
    const std::int64_t wall = now + offset(now);
    const std::int64_t old_offset = offset(now - seconds_a_day);
    if (now + old_offset <= wall) return wall;
    return std::max(wall, clock_change(now - seconds_a_day, now, offset) - 1 + old_offset);
}

/// When the clock first reads `wall` or later.
std::int64_t first_reached(std::int64_t wall, const UtcOffset& offset) {
    const std::int64_t by_old_offset = wall - offset(wall - seconds_a_day);
    const std::int64_t by_new_offset = wall - offset(wall + seconds_a_day);
    if (by_old_offset == by_new_offset) return by_old_offset;
    const std::int64_t change = clock_change(wall - seconds_a_day, wall + seconds_a_day, offset);
    return by_old_offset < change ? by_old_offset : std::max(change, by_new_offset);
}

std::chrono::sys_days day_of(std::int64_t wall) {
    return std::chrono::floor<std::chrono::days>(
        std::chrono::sys_seconds(std::chrono::seconds(wall)));
}

std::int64_t midnight_of(std::chrono::sys_days day) {
    return day.time_since_epoch().count() * seconds_a_day;
}

bool falls_on(const ScheduleRule& rule, Date date) {
    return rule.days[std::chrono::weekday(date).iso_encoding() - 1] &&
           (rule.dates.empty() || std::ranges::any_of(rule.dates, [&](const DateRange& range) {
                return range.contains(date);
            }));
}

bool silences_weekly_rules(const Schedule& schedule, Date date) {
    return std::ranges::any_of(schedule.rules, [&](const ScheduleRule& rule) {
        return rule.exclusive && falls_on(rule, date);
    });
}

/// Of these rules, the one that fires last on a date, up to a time of day.
std::optional<std::size_t> last_on(const Schedule& schedule, const std::vector<std::size_t>& rules,
                                   Date date, std::int64_t up_to) {
    const auto rank = [&](std::size_t index) {
        return std::tuple(schedule.rules[index].at, !schedule.rules[index].dates.empty(), index);
    };
    std::optional<std::size_t> last;
    std::optional<bool> silenced;
    for (const std::size_t index : rules) {
        const ScheduleRule& rule = schedule.rules[index];
        if (rule.at > up_to || !falls_on(rule, date)) continue;
        if (rule.dates.empty()) {
            if (!silenced) silenced = silences_weekly_rules(schedule, date);
            if (*silenced) continue;
        }
        if (!last || rank(index) > rank(*last)) last = index;
    }
    return last;
}

std::optional<Occurrence> latest_occurrence(const Schedule& schedule, bool of_brightness,
                                            std::int64_t now, const UtcOffset& offset) {
    std::vector<std::size_t> rules;
    for (std::size_t i = 0; i < schedule.rules.size(); ++i) {
        if ((schedule.rules[i].action == ScheduleRule::Action::Brightness) == of_brightness)
            rules.push_back(i);
    }
    if (rules.empty()) return std::nullopt;
    const std::int64_t wall = latest_wall_time(now, offset);
    for (int back = 0; back <= days_searched; ++back) {
        const std::chrono::sys_days day = day_of(wall) - std::chrono::days(back);
        if (const auto rule = last_on(schedule, rules, day, wall - midnight_of(day)))
            return Occurrence{*rule,
                              first_reached(midnight_of(day) + schedule.rules[*rule].at, offset)};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Occurrence> occurrence_in_force(const Schedule& schedule, std::int64_t now,
                                              const UtcOffset& offset) {
    return latest_occurrence(schedule, false, now, offset);
}

std::optional<Occurrence> brightness_in_force(const Schedule& schedule, std::int64_t now,
                                              const UtcOffset& offset) {
    return latest_occurrence(schedule, true, now, offset);
}

Date local_date(std::int64_t now, const UtcOffset& offset) {
    return day_of(now + offset(now));
}

std::vector<Period> periods_on(const Schedule& schedule, Date date, const UtcOffset& offset) {
    const std::int64_t midnight = midnight_of(date);
    std::set<std::int64_t> instants{first_reached(midnight, offset)};
    for (const ScheduleRule& rule : schedule.rules) {
        if (falls_on(rule, date)) instants.insert(first_reached(midnight + rule.at, offset));
    }
    const auto rule_of = [](const std::optional<Occurrence>& occurrence) {
        return occurrence ? std::optional(occurrence->rule) : std::nullopt;
    };
    std::vector<Period> periods;
    for (const std::int64_t instant : instants) {
        const Period period{
            periods.empty() ? 0 : static_cast<int>(instant + offset(instant) - midnight),
            rule_of(occurrence_in_force(schedule, instant, offset)),
            rule_of(brightness_in_force(schedule, instant, offset))};
        if (periods.empty() || period.rule != periods.back().rule ||
            period.brightness_rule != periods.back().brightness_rule) {
            periods.push_back(period);
        }
    }
    return periods;
}

}  // namespace vitrine
