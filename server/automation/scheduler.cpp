#include "automation/scheduler.hpp"

#include <spdlog/spdlog.h>

#include <ctime>
#include <nlohmann/json.hpp>

namespace vitrine {
namespace {

using RuleAction = ScheduleRule::Action;

constexpr double scheduled_fade_seconds = 2;
constexpr double retry_rule_seconds = 2;

std::tm local_time(std::time_t unix_time) {
    std::tm local{};
    localtime_r(&unix_time, &local);
    return local;
}

std::optional<Occurrence> occurrence_now(const Schedule& schedule) {
    // The machine's time zone may be changed while the server runs.
    if (!schedule.rules.empty()) tzset();
    return occurrence_in_force(schedule, std::time(nullptr),
                               [](std::int64_t instant) { return local_time(instant).tm_gmtoff; });
}

}  // namespace

Scheduler::Scheduler(DataFolder& folder, LiveShow& live, Presets& presets, PlaylistPlayer& playlist,
                     ChangeFeed& changes)
    : folder_(folder), live_(live), presets_(presets), playlist_(playlist), changes_(changes) {
    const auto complaint = folder_.load(
        "schedule.json", [this](const Json& json) { schedule_ = parse_schedule(json); });
    if (complaint) spdlog::error("{}", *complaint);
}

void Scheduler::start() {
    follow_clock();
    show_content(0);
    content_task_.emplace([this](double now) {
        show_content(scheduled_fade_seconds);
        return now + retry_rule_seconds;
    });
    clock_task_.emplace([this](double now) {
        if (follow_clock() && content_task_) content_task_->wake();
        return now + 0.25;
    });
}

Schedule Scheduler::schedule() const {
    const std::lock_guard lock(mutex_);
    return schedule_;
}

Json Scheduler::json() const {
    const Schedule present = schedule();
    Json json = schedule_json(present);
    const std::optional<Occurrence> occurrence = occurrence_now(present);
    const std::tm local = local_time(std::time(nullptr));
    std::array<char, 64> text{};
    std::strftime(text.data(), text.size(), "%a %Y-%m-%d %H:%M %Z", &local);
    json["now"] = text.data();
    json["in_force"] = occurrence ? Json(occurrence->rule) : Json();
    return json;
}

void Scheduler::replace(const Json& body) {
    Schedule next = parse_schedule(body);
    {
        const auto turn = presets_.lock_names();
        for (std::size_t i = 0; i < next.rules.size(); ++i) {
            // One that has gone missing since it was named does not stand in the way of other
            // edits.
            const ScheduleRule& rule = next.rules[i];
            if (rule.action == RuleAction::Preset && !names(rule.preset))
                require_preset(presets_, rule.preset, fmt::format("rules[{}].action.preset", i));
        }
        folder_.save("schedule.json", schedule_json(next));
        const std::lock_guard lock(mutex_);
        schedule_ = std::move(next);
    }
    follow_clock();
    show_content(scheduled_fade_seconds);
    changes_.announce(Topic::Schedule);
}

bool Scheduler::follow_clock() {
    const std::lock_guard lock(mutex_);
    const std::optional<Occurrence> occurrence = occurrence_now(schedule_);
    if (!occurrence) {
        in_force_.reset();
        return false;
    }
    const ScheduleRule& rule = schedule_.rules[occurrence->rule];
    if (in_force_ && in_force_->rule == rule && in_force_->began == occurrence->began) return false;

    const bool dark = rule.action == RuleAction::Blackout;
    spdlog::info("the schedule {}", dark ? "blacks out"
                                    : rule.action == RuleAction::Playlist
                                        ? "starts the playlist"
                                        : "recalls " + quote(rule.preset));
    live_.change(Author::Schedule, [&](Show& show, Context& context) {
        move_output(show, {.paused = dark && show.output.paused, .blackout = dark}, 0, context.now);
        show.output.standby = dark;
    });
    in_force_ = {rule, occurrence->began, !dark};
    changes_.announce(Topic::Schedule);
    return true;
}

void Scheduler::show_content(double fade_seconds) {
    for (SlowChecks checks;; live_.run(checks)) {
        std::unique_lock lock(mutex_);
        if (!in_force_ || !in_force_->content_due) return;
        const InForce due = *in_force_;
        lock.unlock();

        // Whoever has changed the show since a failure has taken over from the rule.
        const bool overruled = !due.error.empty() && live_.edits() != due.edits_at_error;
        // A preset would not last under a playlist that went on.
        if (due.error.empty()) playlist_.set_playing(due.rule.action == RuleAction::Playlist);
        std::string error;
        std::vector<std::string> lost;
        try {
            if (due.rule.action == RuleAction::Preset && !overruled &&
                !live_.try_change(Author::Schedule,
                                  presets_.recall(due.rule.preset, {{"fade", fade_seconds}},
                                                  MissingEffects::Keep, lost),
                                  checks)) {
                continue;
            }
        } catch (const Problem& problem) {
            error = problem.what();
        }
        for (const std::string& loss : lost) {
            spdlog::warn("the preset {}: {}", quote(due.rule.preset), loss);
        }
        if (!error.empty() && error != due.error)
            spdlog::error("the schedule's rule failed, and is tried again: {}", error);

        lock.lock();
        if (in_force_ && in_force_->rule == due.rule && in_force_->began == due.began)
            in_force_ = {due.rule, due.began, !error.empty(), error, live_.edits()};
        return;
    }
}

bool Scheduler::names(const std::string& preset) const {
    const std::lock_guard lock(mutex_);
    return !preset.empty() &&
           std::ranges::count(schedule_.rules, preset, &ScheduleRule::preset) > 0;
}

void Scheduler::follow_rename(const std::string& from, const std::string& to) {
    if (!names(from)) return;
    Schedule next = schedule();
    for (ScheduleRule& rule : next.rules) {
        if (rule.preset == from) rule.preset = to;
    }
    folder_.save("schedule.json", schedule_json(next));
    const std::lock_guard lock(mutex_);
    schedule_ = std::move(next);
    if (in_force_ && in_force_->rule.preset == from) in_force_->rule.preset = to;
    changes_.announce(Topic::Schedule);
}

}  // namespace vitrine
