#include <spdlog/spdlog.h>

#include <ctime>
#include <nlohmann/json.hpp>

#include "stage/conductor.hpp"

namespace vitrine {
namespace {

constexpr double scheduled_fade_seconds = 2;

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

Json Conductor::schedule() {
    const std::lock_guard lock(mutex_);
    Json json = schedule_json(schedule_);
    const std::optional<Occurrence> occurrence = occurrence_now(schedule_);
    const std::tm local = local_time(std::time(nullptr));
    std::array<char, 64> text{};
    std::strftime(text.data(), text.size(), "%a %Y-%m-%d %H:%M %Z", &local);
    json["now"] = text.data();
    json["in_force"] = occurrence ? Json(occurrence->rule) : Json();
    return json;
}

void Conductor::replace_schedule(const Json& body) {
    Schedule schedule = parse_schedule(body);
    const std::lock_guard lock(mutex_);
    for (std::size_t i = 0; i < schedule.rules.size(); ++i) {
        if (schedule.rules[i].action != ScheduleRule::Action::Preset) continue;
        require_preset(schedule.rules[i].preset, fmt::format("rules[{}].action.preset", i));
    }
    folder_.save("schedule.json", schedule_json(schedule));
    schedule_ = std::move(schedule);
    follow_schedule();
    changes_.announce(Topic::Schedule);
}

void Conductor::follow_schedule() {
    const std::optional<Occurrence> occurrence = occurrence_now(schedule_);
    const auto before = std::exchange(in_force_, std::nullopt);
    if (!occurrence) return;
    in_force_.emplace(schedule_.rules[occurrence->rule], occurrence->began);
    if (in_force_ == before) return;
    try {
        apply(in_force_->first);
    } catch (const Problem& problem) {
        spdlog::error("rule {} of the schedule failed: {}", occurrence->rule + 1, problem.what());
    }
    changes_.announce(Topic::Schedule);
}

void Conductor::apply(const ScheduleRule& rule) {
    using Action = ScheduleRule::Action;
    const bool dark = rule.action == Action::Blackout;
    spdlog::info("the schedule {}", dark ? "blacks out"
                                    : rule.action == Action::Playlist
                                        ? "starts the playlist"
                                        : "recalls " + quote(rule.preset));
    stage_.change(Author::Schedule, [&](Show& show, Context& context) {
        move_output(show, {.paused = dark && show.output.paused, .blackout = dark}, 0, context.now);
        show.output.standby = dark;
    });
    if (dark) return;

    // A preset would not last under a playlist that went on. The schedule says this again at every
    // start, so it holds even if the disk refuses it.
    notice_people();
    Playlist playlist = run_.playlist();
    playlist.playing = rule.action == Action::Playlist;
    try {
        store_playlist(playlist);
    } catch (const Problem& problem) {
        spdlog::warn("{}", problem.what());
        run_.replace(std::move(playlist), 0);
    }
    if (rule.action != Action::Preset) return;
    std::vector<std::string> lost;
    stage_.change(Author::Schedule,
                  presets_.recall(rule.preset, {{"fade", started_ ? scheduled_fade_seconds : 0}},
                                  Author::Schedule, lost));
    for (const std::string& loss : lost) {
        spdlog::warn("the preset {}: {}", quote(rule.preset), loss);
    }
}

}  // namespace vitrine
