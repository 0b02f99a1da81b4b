#include "automation/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <nlohmann/json.hpp>

#include "base/problem.hpp"

namespace vitrine {
namespace {

constexpr std::int64_t seconds_a_day = 86'400;
constexpr std::int64_t seconds_a_week = 7 * seconds_a_day;
/// 5 January 1970.
constexpr std::int64_t first_monday = 4 * seconds_a_day;

constexpr std::array<std::string_view, 7> day_names{"mon", "tue", "wed", "thu",
                                                    "fri", "sat", "sun"};
/// In the order of ScheduleRule::Action.
constexpr std::array<std::string_view, 3> action_names{"preset", "playlist", "blackout"};

template <std::size_t Count>
std::size_t read_schedule_word(const Json& json, std::string_view field,
                               const std::array<std::string_view, Count>& words) {
    std::string word = json.is_string() ? json.get<std::string>() : "";
    std::ranges::transform(word, word.begin(), [](unsigned char c) { return std::tolower(c); });
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) refuse(field, fmt::format("one of {}", fmt::join(words, ", ")), json);
    return found - words.begin();
}

std::bitset<7> read_days(const Json& json, const std::string& field) {
    if (!json.is_array() || json.empty()) {
        refuse(field, R"(a list of days such as ["mon", "sat"], or left out for every day)", json);
    }
    std::bitset<7> days;
    for (std::size_t i = 0; i < json.size(); ++i) {
        days.set(read_schedule_word(json[i], fmt::format("{}[{}]", field, i), day_names));
    }
    return days;
}

int read_time_of_day(const Json& json, const std::string& field) {
    std::string text = json.is_string() ? json.get<std::string>() : "";
    if (text.find(':') == 1) text.insert(0, "0");
    if (text.size() == 5) text += ":00";

    const auto fits = [](char c, char highest) {
        return highest == ':' ? c == ':' : c >= '0' && c <= highest;
    };
    if (!std::ranges::equal(text, std::string_view("29:59:59"), fits) || text >= "24") {
        refuse(field, R"(a time of day from "00:00" to "23:59", perhaps with seconds)", json);
    }
    const auto number = [&](std::size_t place) { return std::stoi(text.substr(place, 2)); };
    return number(0) * 3600 + number(3) * 60 + number(6);
}

ScheduleRule read_rule(const Json& json, const std::string& field) {
    expect_object(json, field, {"days", "at", "action"});
    ScheduleRule rule;
    if (const Json* days = member(json, "days")) rule.days = read_days(*days, field + ".days");
    rule.at = read_time_of_day(required(json, field, "at"), field + ".at");

    const Json& action = required(json, field, "action");
    const std::string inner = field + ".action";
    expect_object(action, inner, {"type", "preset"});
    rule.action = static_cast<ScheduleRule::Action>(
        read_schedule_word(required(action, inner, "type"), inner + ".type", action_names));
    if (rule.action != ScheduleRule::Action::Preset) {
        expect_object(action, inner, {"type"});
        return rule;
    }
    const Json& preset = required(action, inner, "preset");
    rule.preset = read_string(preset, inner + ".preset");
    if (rule.preset.empty()) refuse(inner + ".preset", "the name of a preset", preset);
    return rule;
}

Json rule_json(const ScheduleRule& rule) {
    Json days = Json::array();
    for (std::size_t day = 0; day < day_names.size(); ++day) {
        if (rule.days[day]) days.push_back(day_names[day]);
    }
    std::string at = fmt::format("{:02}:{:02}", rule.at / 3600, rule.at / 60 % 60);
    if (rule.at % 60 != 0) at += fmt::format(":{:02}", rule.at % 60);
    Json action{{"type", action_names[static_cast<std::size_t>(rule.action)]}};
    if (rule.action == ScheduleRule::Action::Preset) action["preset"] = rule.preset;
    return {{"days", days}, {"at", at}, {"action", action}};
}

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

}  // namespace

Schedule parse_schedule(const Json& json) {
    expect_object(json, "the schedule", {"rules", "now", "in_force"});
    const Json& rules = required(json, "the schedule", "rules");
    if (!rules.is_array()) refuse("rules", "a list", rules);
    if (rules.size() > max_schedule_rules) {
        throw Problem(Cause::WrongValue, fmt::format("rules may hold at most {} rules, not {}",
                                                     max_schedule_rules, rules.size()));
    }
    Schedule schedule;
    for (const Json& rule : rules) {
        schedule.rules.push_back(read_rule(rule, fmt::format("rules[{}]", schedule.rules.size())));
    }
    return schedule;
}

Json schedule_json(const Schedule& schedule) {
    Json rules = Json::array();
    for (const ScheduleRule& rule : schedule.rules)
        rules.push_back(rule_json(rule));
    return {{"rules", rules}};
}

std::optional<Occurrence> occurrence_in_force(const Schedule& schedule, std::int64_t now,
                                              const UtcOffset& offset) {
    const std::int64_t wall = latest_wall_time(now, offset);
    std::optional<std::size_t> youngest;
    std::int64_t least_age = seconds_a_week;
    for (std::size_t i = 0; i < schedule.rules.size(); ++i) {
        const ScheduleRule& rule = schedule.rules[i];
        for (int day = 0; day < 7; ++day) {
            const std::int64_t since_first = wall - (first_monday + day * seconds_a_day + rule.at);
            const std::int64_t age =
                (since_first % seconds_a_week + seconds_a_week) % seconds_a_week;
            if (rule.days[day] && age <= least_age) {
                youngest = i;
                least_age = age;
            }
        }
    }
    if (!youngest) return std::nullopt;
    return Occurrence{*youngest, first_reached(wall - least_age, offset)};
}

}  // namespace vitrine
