#include "automation/scheduler.hpp"

#include <spdlog/spdlog.h>

#include <ctime>
#include <nlohmann/json.hpp>

#include "base/clock.hpp"

namespace vitrine {
namespace {

using RuleAction = ScheduleRule::Action;

constexpr double scheduled_fade_seconds = 2;
constexpr double retry_rule_seconds = 2;

std::string local_time_text(std::time_t unix_time) {
    std::tm local{};
    localtime_r(&unix_time, &local);
    std::array<char, 64> text{};
    std::strftime(text.data(), text.size(), "%a %Y-%m-%d %H:%M %Z", &local);
    return text.data();
}

void log_rule(const ScheduleRule& rule) {
    switch (rule.action) {
        case RuleAction::Preset: return spdlog::info("the schedule recalls {}", quote(rule.preset));
        case RuleAction::Playlist:
            return spdlog::info("the schedule starts {}", playlist_words(rule.playlist));
        case RuleAction::Blackout: return spdlog::info("the schedule blacks out");
        case RuleAction::Brightness:
            return spdlog::info("the schedule sets the brightness to {}", rule.brightness);
    }
}

}  // namespace

Scheduler::Scheduler(DataFolder& folder, LiveShow& live, Presets& presets, PlaylistPlayer& playlist,
                     History& history, ChangeFeed& changes)
    : folder_(folder),
      live_(live),
      presets_(presets),
      playlist_(playlist),
      history_(history),
      changes_(changes) {
    folder_.load("schedule.json", [this](const Json& json) { schedule_ = parse_schedule(json); });
}

void Scheduler::start() {
    follow_clock(0);
    show_content(0);
    content_task_.emplace([this](double /*now*/) {
        // A rule goes before an insert of the same moment.
        const double began = unix_now();
        follow_clock(scheduled_fade_seconds);
        show_content(scheduled_fade_seconds);
        const double wait = inserts_.tick(schedule().inserts, began) - (unix_now() - began);
        return monotonic_now() + std::min(wait, retry_rule_seconds);
    });
    clock_task_.emplace([this](double now) {
        if (follow_clock(scheduled_fade_seconds) && content_task_) content_task_->wake();
        return now + 0.25;
    });
}

Schedule Scheduler::schedule() const {
    const std::lock_guard lock(mutex_);
    return schedule_;
}

std::string Scheduler::problem_of(const ScheduleRule& rule) const {
    if (rule.action == RuleAction::Playlist) return playlist_.problem(rule.playlist);
    return rule.action == RuleAction::Preset
               ? presets_.problem(rule.preset, live_.snapshot().library)
               : "";
}

Json Scheduler::json() const {
    const Schedule present = schedule();
    const auto now = static_cast<std::int64_t>(unix_now());
    const std::optional<Occurrence> occurrence = occurrence_in_force(present, now, local_offset);
    const std::string inserted = inserts_.showing();
    Json json = schedule_json(present);
    json["now"] = local_time_text(now);
    json["in_force"] = occurrence ? Json(occurrence->rule) : Json();
    json["inserting"] = text_or_null(inserted);
    json["problems"] = Json::array();
    const auto note = [&](const std::string& id, const std::string& reason) {
        if (!reason.empty()) json["problems"].push_back({{"id", id}, {"reason", reason}});
    };
    for (const ScheduleRule& rule : present.rules) {
        note(rule.id, problem_of(rule));
    }
    for (const Insert& insert : present.inserts) {
        note(insert.id, presets_.problem(insert.preset, live_.snapshot().library));
    }
    return json;
}

Json Scheduler::week_json(std::optional<Date> first) const {
    const Schedule present = schedule();
    const std::chrono::sys_days start =
        first.value_or(local_date(std::time(nullptr), local_offset));
    Json days = Json::array();
    for (auto day = start; day < start + std::chrono::weeks(1); day += std::chrono::days(1)) {
        Json periods = Json::array();
        for (const Period& period : periods_on(present, day, local_offset)) {
            const std::string from = time_of_day_text(period.from);
            if (!periods.empty()) periods.back()["until"] = from;
            const ScheduleRule* rule = period.rule ? &present.rules[*period.rule] : nullptr;
            const std::string problem = rule ? problem_of(*rule) : "";
            const auto dimming = period.brightness_rule;
            periods.push_back(
                {{"from", from},
                 {"until", "24:00"},
                 {"rule", rule ? Json(rule->id) : Json()},
                 {"action", rule ? action_json(*rule) : Json()},
                 {"brightness",
                  dimming ? plain_number(present.rules[*dimming].brightness) : Json()},
                 {"problem", text_or_null(problem)}});
        }
        days.push_back({{"date", date_text(day)},
                        {"day", day_name(std::chrono::weekday(day).iso_encoding() - 1)},
                        {"periods", std::move(periods)}});
    }
    return {{"days", std::move(days)}};
}

void Scheduler::replace(const Json& body) {
    Schedule next = parse_schedule(body);
    for (std::size_t i = 0; i < next.inserts.size(); ++i) {
        if (std::ranges::count(schedule().inserts, next.inserts[i]) == 0)
            inserts_.require_short_clip(next.inserts[i], fmt::format("inserts[{}]", i));
    }
    auto turn = presets_.lock_names();
    // What has gone missing since it was named does not stand in the way of other edits.
    const Schedule old = schedule();
    for (std::size_t i = 0; i < next.rules.size(); ++i) {
        const ScheduleRule& rule = next.rules[i];
        if (rule.action == RuleAction::Preset && !old.names_preset(rule.preset))
            require_preset(presets_, rule.preset, fmt::format("rules[{}].action.preset", i));
        if (!playlist_.exists(rule.playlist) &&
            std::ranges::count(old.rules, rule.playlist, &ScheduleRule::playlist) == 0) {
            throw Problem(
                Cause::WrongValue,
                fmt::format(
                    "rules[{}].action.playlist: there is no playlist {}; GET /playlists lists them",
                    i, quote(rule.playlist)));
        }
    }
    for (std::size_t i = 0; i < next.inserts.size(); ++i) {
        if (!old.names_preset(next.inserts[i].preset))
            require_preset(presets_, next.inserts[i].preset, fmt::format("inserts[{}].preset", i));
    }
    const bool differs = next != old;
    Change change{Change::Subject::Schedule, "", changing_label, store(std::move(next))};
    if (differs) history_.note(std::move(change));
    turn.unlock();
    follow_edit();
}

void Scheduler::exchange(Change& change) {
    auto turn = presets_.lock_names();
    change.state = store(parse_schedule(*change.state));
    turn.unlock();
    follow_edit();
}

std::shared_ptr<const Json> Scheduler::store(Schedule next) {
    folder_.save("schedule.json", stored_schedule(next));
    const std::lock_guard lock(mutex_);
    return std::make_shared<const Json>(schedule_json(std::exchange(schedule_, std::move(next))));
}

void Scheduler::follow_edit() {
    follow_clock(scheduled_fade_seconds);
    show_content(scheduled_fade_seconds);
    if (content_task_) content_task_->wake();
    changes_.announce(Topic::Schedule);
}

bool Scheduler::follow_clock(double fade_seconds) {
    const std::lock_guard lock(mutex_);
    // The machine's time zone may be changed while the server runs.
    if (schedule_ != Schedule()) tzset();
    RuleRun run = run_;
    // The clock is read under the lock, or a second thread could bring an earlier rule back.
    const DueRules due =
        run.advance(schedule_, static_cast<std::int64_t>(unix_now()), local_offset);
    if (!due.main && !due.brightness) return false;

    live_.change(Author::Schedule, [&](Show& show, Context& context) {
        due.apply_to_output(show, fade_seconds, context.now);
    });
    run_ = std::move(run);
    if (due.brightness.begun) log_rule(*due.brightness.begun);
    if (due.main) content_.reset();
    if (due.main.begun) {
        log_rule(*due.main.begun);
        if (due.main.begun->action != RuleAction::Blackout)
            content_ = {*due.main.begun, ++rules_begun_};
    }
    changes_.announce(Topic::Schedule);
    return true;
}

void Scheduler::show_content(double fade_seconds) {
    for (SlowChecks checks;; live_.run(checks)) {
        std::unique_lock lock(mutex_);
        if (!content_) return;
        const Content due = *content_;
        lock.unlock();

        // Whoever has changed the show since a failure has taken over from the rule.
        const bool overruled = !due.error.empty() && live_.edits() != due.edits_at_error;
        std::string error;
        std::vector<std::string> lost;
        try {
            if (due.rule.action == RuleAction::Playlist) {
                if (!overruled) playlist_.play(due.rule.playlist);
            } else if (!overruled) {
                // A preset would not last under a playlist that went on.
                if (due.error.empty()) playlist_.play(std::nullopt);
                const Command recall = presets_.recall(due.rule.preset, {{"fade", fade_seconds}},
                                                       MissingEffects::Keep, lost);
                if (!live_.try_change(Author::Schedule, recall, checks)) continue;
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
        if (!content_ || content_->serial != due.serial) return;
        content_ = {content_->rule, due.serial, error, live_.edits()};
        if (error.empty()) content_.reset();
        return;
    }
}

bool Scheduler::names(const std::string& preset) const {
    const std::lock_guard lock(mutex_);
    return schedule_.names_preset(preset);
}

void Scheduler::require_unused_playlist(const std::string& name) const {
    if (std::ranges::count(schedule().rules, name, &ScheduleRule::playlist) == 0) return;
    throw Problem(Cause::Conflict,
                  playlist_words(name) + " is used in the schedule; take it out there first");
}

void Scheduler::follow_rename(const std::string& from, const std::string& to) {
    if (!names(from)) return;
    Schedule next = schedule();
    next.rename_preset(from, to);
    folder_.save("schedule.json", stored_schedule(next));
    const std::lock_guard lock(mutex_);
    schedule_ = std::move(next);
    run_.rename(from, to);
    if (content_ && content_->rule.preset == from) content_->rule.preset = to;
    changes_.announce(Topic::Schedule);
}

}  // namespace vitrine
