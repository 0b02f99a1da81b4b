#include "automation/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <nlohmann/json.hpp>

#include "automation/item_ids.hpp"
#include "automation/playlist.hpp"
#include "base/problem.hpp"
#include "base/text.hpp"

namespace vitrine {
namespace {

constexpr std::array<std::string_view, 7> day_names{"mon", "tue", "wed", "thu",
                                                    "fri", "sat", "sun"};
/// In the order of ScheduleRule::Action.
constexpr std::array<std::string_view, 4> action_names{"preset", "playlist", "blackout",
                                                       "brightness"};

template <std::size_t Count>
std::size_t read_schedule_word(const Json& json, std::string_view field,
                               const std::array<std::string_view, Count>& words) {
    const std::string word = json.is_string() ? lower_case(json.get<std::string>()) : "";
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

std::string read_named(const Json& json, const std::string& field, std::string_view kind) {
    const std::string& name = read_string(json, field);
    if (name.empty()) refuse(field, fmt::format("the name of {}", kind), json);
    return name;
}

void read_action(ScheduleRule& rule, const Json& action, const std::string& field) {
    expect_object(action, field, {"type", "preset", "playlist", "brightness"});
    const std::size_t type =
        read_schedule_word(required(action, field, "type"), field + ".type", action_names);
    rule.action = static_cast<ScheduleRule::Action>(type);
    if (rule.action == ScheduleRule::Action::Blackout)
        return expect_object(action, field, {"type"});
    expect_object(action, field, {"type", action_names.at(type)});
    if (rule.action == ScheduleRule::Action::Preset) {
        rule.preset = read_named(required(action, field, "preset"), field + ".preset", "a preset");
    } else if (rule.action == ScheduleRule::Action::Brightness) {
        rule.brightness =
            read_number(required(action, field, "brightness"), field + ".brightness", 0, 1);
    } else if (const Json* name = member(action, "playlist"); name && !name->is_null()) {
        rule.playlist = read_named(*name, field + ".playlist", "a playlist");
    }
}

template <class Item>
std::vector<Item> read_schedule_list(const Json& list, const std::string& field, std::size_t most,
                                     Item (*read)(const Json&, const std::string&)) {
    if (!list.is_array()) refuse(field, "a list", list);
    if (list.size() > most) {
        throw Problem(Cause::WrongValue,
                      fmt::format("{} may hold at most {}, not {}", field, most, list.size()));
    }
    std::vector<Item> items;
    for (const Json& item : list) {
        items.push_back(read(item, fmt::format("{}[{}]", field, items.size())));
    }
    return items;
}

ScheduleRule read_rule(const Json& json, const std::string& field) {
    expect_object(json, field, {"id", "days", "dates", "exclusive", "at", "action"});
    ScheduleRule rule{.id = read_item_id(json, field)};
    if (const Json* days = member(json, "days")) rule.days = read_days(*days, field + ".days");
    if (const Json* dates = member(json, "dates"))
        rule.dates = read_schedule_list(*dates, field + ".dates", max_rule_dates, DateRange::read);
    if (const Json* exclusive = member(json, "exclusive")) {
        rule.exclusive = read_bool(*exclusive, field + ".exclusive");
        if (rule.exclusive && rule.dates.empty())
            refuse(field + ".exclusive", "false in a rule with no dates", *exclusive);
    }
    rule.at = read_time_of_day(required(json, field, "at"), field + ".at");
    read_action(rule, required(json, field, "action"), field + ".action");
    return rule;
}

Insert read_insert(const Json& json, const std::string& field) {
    constexpr double shortest_period = 1;
    constexpr double longest_period = 86'400;
    expect_object(json, field, {"id", "preset", "every", "seconds", "until"});
    Insert insert{.id = read_item_id(json, field)};
    insert.preset = read_named(required(json, field, "preset"), field + ".preset", "a preset");
    insert.every = read_number(required(json, field, "every"), field + ".every", shortest_period,
                               longest_period);
    insert.seconds = std::min(insert.seconds, insert.every / 2);
    if (const Json* seconds = member(json, "seconds")) {
        insert.seconds = read_number(*seconds, field + ".seconds", 0.1, longest_period);
        if (insert.seconds >= insert.every)
            refuse(field + ".seconds",
                   fmt::format("less than its period, every {} s", insert.every), *seconds);
    }
    insert.until_clip = read_until_clip(json, field);
    return insert;
}

Json rule_json(const ScheduleRule& rule) {
    Json json{{"id", rule.id}, {"at", time_of_day_text(rule.at)}, {"action", action_json(rule)}};
    for (std::size_t day = 0; day < day_names.size(); ++day) {
        if (rule.days[day]) json["days"].push_back(day_names[day]);
    }
    for (const DateRange& range : rule.dates) {
        json["dates"].push_back(range.text());
    }
    if (rule.exclusive) json["exclusive"] = true;
    return json;
}

std::string rule_content(ScheduleRule rule) {
    rule.id.clear();
    return print_json(rule_json(rule));
}

std::string insert_content(const Insert& insert) {
    return "insert " + insert.preset;
}

}  // namespace

bool Schedule::names_preset(const std::string& name) const {
    return !name.empty() && (std::ranges::count(rules, name, &ScheduleRule::preset) > 0 ||
                             std::ranges::count(inserts, name, &Insert::preset) > 0);
}

void Schedule::rename_preset(const std::string& from, const std::string& to) {
    for (ScheduleRule& rule : rules) {
        if (rule.preset == from) rule.preset = to;
    }
    for (Insert& insert : inserts) {
        if (insert.preset == from) insert.preset = to;
    }
}

Schedule parse_schedule(const Json& json) {
    expect_object(json, "the schedule",
                  {"rules", "inserts", "now", "in_force", "inserting", "problems"});
    const Json* inserts = member(json, "inserts");
    const Json* rules = inserts ? member(json, "rules") : &required(json, "the schedule", "rules");
    Schedule schedule;
    if (rules) schedule.rules = read_schedule_list(*rules, "rules", max_schedule_rules, read_rule);
    if (inserts)
        schedule.inserts = read_schedule_list(*inserts, "inserts", max_inserts, read_insert);
    give_ids(schedule.rules, rule_content);
    give_ids(schedule.inserts, insert_content);
    return schedule;
}

Json schedule_json(const Schedule& schedule) {
    Json json{{"rules", Json::array()}, {"inserts", Json::array()}};
    for (const ScheduleRule& rule : schedule.rules) {
        json["rules"].push_back(rule_json(rule));
    }
    for (const Insert& insert : schedule.inserts) {
        json["inserts"].push_back({{"id", insert.id},
                                   {"preset", insert.preset},
                                   {"every", plain_number(insert.every)},
                                   {"seconds", plain_number(insert.seconds)}});
        if (insert.until_clip) json["inserts"].back()["until"] = "clip";
    }
    return json;
}

Json stored_schedule(const Schedule& schedule) {
    Json json = schedule_json(schedule);
    drop_made_up_ids(json["rules"], schedule.rules, rule_content);
    drop_made_up_ids(json["inserts"], schedule.inserts, insert_content);
    if (schedule.inserts.empty()) json.erase("inserts");
    return json;
}

Json action_json(const ScheduleRule& rule) {
    Json action{{"type", action_names.at(static_cast<std::size_t>(rule.action))}};
    if (rule.action == ScheduleRule::Action::Preset) action["preset"] = rule.preset;
    if (rule.action == ScheduleRule::Action::Brightness)
        action["brightness"] = plain_number(rule.brightness);
    if (!rule.playlist.empty()) action["playlist"] = rule.playlist;
    return action;
}

std::string time_of_day_text(int seconds) {
    std::string text = fmt::format("{:02}:{:02}", seconds / 3600, seconds / 60 % 60);
    if (seconds % 60 != 0) text += fmt::format(":{:02}", seconds % 60);
    return text;
}

std::string_view day_name(std::size_t day) {
    return day_names.at(day);
}

}  // namespace vitrine
