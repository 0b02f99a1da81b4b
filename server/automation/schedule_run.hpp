#pragma once

// A schedule being followed. It only decides; the caller recalls the presets.

#include <map>

#include "automation/rule_times.hpp"
#include "show/show.hpp"

namespace vitrine {

/// How one of the two kinds of rule in force has changed.
struct RuleChange {
    std::optional<ScheduleRule> begun;
    /// Only where none takes its place.
    std::optional<ScheduleRule> withdrawn;

    explicit operator bool() const { return begun || withdrawn; }
};

struct DueRules {
    RuleChange main;
    RuleChange brightness;

    /// A blackout or a dimming whose rule is withdrawn ends with it.
    void apply_to_output(Show& show, double fade_seconds, double now) const;
};

class RuleRun {
public:
    /// What has changed since the last call.
    DueRules advance(const Schedule& schedule, std::int64_t now, const UtcOffset& offset);
    /// A rule that follows a preset's new name is still the same rule.
    void rename(const std::string& from, const std::string& to);

private:
    struct InForce {
        ScheduleRule rule;
        std::int64_t began = 0;
    };

    static RuleChange follow(std::optional<InForce>& in_force, const Schedule& schedule,
                             const std::optional<Occurrence>& occurrence);

    std::optional<InForce> main_;
    std::optional<InForce> brightness_;
};

/// Inserts keep to the clock on the wall: one for every 300 s comes on the hour, at five past, and
/// so on. One whose time comes during another waits for it.
class InsertRun {
public:
    /// The insert to begin at the unix time `now`, if any. Call it whenever none is showing. Times
    /// that pass in the `dark` are dropped.
    std::optional<Insert> take_due(const std::vector<Insert>& inserts, double now, bool dark,
                                   const UtcOffset& offset);
    /// The unix time of the next, as of the last call.
    std::optional<double> next() const;

private:
    /// By id and period.
    std::map<std::pair<std::string, double>, double> due_;
};

}  // namespace vitrine
