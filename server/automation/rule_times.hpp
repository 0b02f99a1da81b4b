#pragma once

// Which rule of a schedule is in force when.

#include <cstdint>
#include <functional>

#include "automation/schedule.hpp"
#include "base/clock.hpp"

namespace vitrine {

/// One firing of a rule.
struct Occurrence {
    std::size_t rule = 0;
    /// Unix time.
    std::int64_t began = 0;

    bool operator==(const Occurrence&) const = default;
};

/// Seconds that local time is ahead of UTC at a unix time.
using UtcOffset = std::function<std::int64_t(std::int64_t)>;

/// The latest occurrence at or before the unix time `now`, brightness rules aside. A time that the
/// clocks skip fires as they jump, and one they repeat fires the first time. Of rules for the same
/// day and time a dated one wins, and then the last in the list.
std::optional<Occurrence> occurrence_in_force(const Schedule& schedule, std::int64_t now,
                                              const UtcOffset& offset);
/// The same among the brightness rules.
std::optional<Occurrence> brightness_in_force(const Schedule& schedule, std::int64_t now,
                                              const UtcOffset& offset);

Date local_date(std::int64_t now, const UtcOffset& offset);

/// A part of a day in which the rules in force stay the same.
struct Period {
    /// On the clock, in seconds after midnight. It lasts until the next one.
    int from = 0;
    std::optional<std::size_t> rule;
    std::optional<std::size_t> brightness_rule;
};

/// The first begins with the day.
std::vector<Period> periods_on(const Schedule& schedule, Date date, const UtcOffset& offset);

}  // namespace vitrine
