#include "automation/schedule_run.hpp"

#include <algorithm>
#include <cmath>

#include "show/change.hpp"

namespace vitrine {

void DueRules::apply_to_output(Show& show, double fade_seconds, double now) const {
    if (brightness.begun) {
        move_output(show, {.brightness = brightness.begun->brightness}, fade_seconds, now);
    } else if (brightness.withdrawn && brightness.withdrawn->brightness == show.output.brightness) {
        move_output(show, {.brightness = 1}, fade_seconds, now);
    }
    if (main.begun) {
        const bool dark = main.begun->action == ScheduleRule::Action::Blackout;
        move_output(show, {.paused = dark && show.output.paused, .blackout = dark}, 0, now);
        show.output.standby = dark;
    } else if (main.withdrawn && show.output.standby) {
        move_output(show, {.blackout = false}, 0, now);
    }
}

RuleChange RuleRun::follow(std::optional<InForce>& in_force, const Schedule& schedule,
                           const std::optional<Occurrence>& occurrence) {
    const std::optional<InForce> before = std::exchange(in_force, std::nullopt);
    if (!occurrence) return {.withdrawn = before ? std::optional(before->rule) : std::nullopt};
    ScheduleRule rule = schedule.rules[occurrence->rule];
    // A script that puts the same rule again may give it another id.
    rule.id.clear();
    in_force = {rule, occurrence->began};
    if (before && before->rule == rule && before->began == occurrence->began) return {};
    return {.begun = std::move(rule)};
}

DueRules RuleRun::advance(const Schedule& schedule, std::int64_t now, const UtcOffset& offset) {
    return {follow(main_, schedule, occurrence_in_force(schedule, now, offset)),
            follow(brightness_, schedule, brightness_in_force(schedule, now, offset))};
}

void RuleRun::rename(const std::string& from, const std::string& to) {
    if (main_ && main_->rule.preset == from) main_->rule.preset = to;
}

std::optional<Insert> InsertRun::take_due(const std::vector<Insert>& inserts, double now, bool dark,
                                          const UtcOffset& offset) {
    const auto earlier = std::exchange(due_, {});
    std::optional<Insert> taken;
    double taken_at = now;
    for (const Insert& insert : inserts) {
        const auto ahead = static_cast<double>(offset(static_cast<std::int64_t>(now)));
        const double next = (std::floor((now + ahead) / insert.every) + 1) * insert.every - ahead;
        const auto known = earlier.find({insert.id, insert.every});
        const bool has_come = !dark && known != earlier.end() && known->second <= now;
        const double due = due_[{insert.id, insert.every}] = has_come ? known->second : next;
        if (!has_come || (taken && due >= taken_at)) continue;
        taken = insert;
        taken_at = due;
    }
    // Its next time is worked out once it is over, so it never follows itself at once.
    if (taken) due_.erase({taken->id, taken->every});
    return taken;
}

std::optional<double> InsertRun::next() const {
    std::optional<double> soonest;
    for (const auto& [insert, due] : due_) {
        soonest = std::min(due, soonest.value_or(due));
    }
    return soonest;
}

}  // namespace vitrine
