#include <map>
#include <nlohmann/json.hpp>
#include <random>

#include "automation/rule_times.hpp"
#include "zones.hpp"

namespace vitrine {
namespace {

Occurrence in_force(const Schedule& schedule, std::int64_t now) {
    const auto occurrence = occurrence_in_force(schedule, now, local_offset);
    REQUIRE(occurrence);
    return *occurrence;
}

ScheduleRule rule_at(int hour, int minute, std::bitset<7> days = 0x7f) {
    return {.days = days, .at = hour * 3600 + minute * 60};
}

TEST_CASE("a start in mid-interval finds the rule that fired last, over midnight and a weekend") {
    const LocalZone zone("UTC");
    const Schedule hours{{rule_at(8, 30, 0b0011111), rule_at(22, 0, 0b0011111)}};
    // 6 June 2025 was a Friday.
    CHECK(in_force(hours, utc("2025-06-06 08:30") - 1) == Occurrence{1, utc("2025-06-05 22:00")});
    CHECK(in_force(hours, utc("2025-06-06 08:30")) == Occurrence{0, utc("2025-06-06 08:30")});
    CHECK(in_force(hours, utc("2025-06-06 15:00")) == Occurrence{0, utc("2025-06-06 08:30")});
    CHECK(in_force(hours, utc("2025-06-09 08:00")) == Occurrence{1, utc("2025-06-06 22:00")});
    // As on a board whose clock has no battery.
    CHECK(in_force(hours, 0) == Occurrence{1, utc("1969-12-31 22:00")});
}

TEST_CASE("a rule's weekday is the local one") {
    const LocalZone zone("Asia/Kolkata");
    CHECK(in_force({{rule_at(0, 0, 0b0000001)}}, utc("2025-06-08 19:00")).began ==
          utc("2025-06-08 18:30"));
}

TEST_CASE("of rules for one moment the last wins, and with no rules none is in force") {
    CHECK(in_force({{rule_at(9, 0), rule_at(9, 0)}}, utc("2025-06-06 12:00")).rule == 1);
    CHECK_FALSE(occurrence_in_force({}, 0, [](std::int64_t) { return 0; }));
}

TEST_CASE("a skipped time fires as the clocks jump, and a repeated one only once") {
    // Berlin changes at 01:00 UTC: from 02:00 to 03:00 in March, and back in October.
    const LocalZone zone("Europe/Berlin");
    const Schedule night{{rule_at(2, 15), rule_at(2, 45)}};
    CHECK(in_force(night, utc("2025-03-30 00:59")) == Occurrence{1, utc("2025-03-29 01:45")});
    CHECK(in_force(night, utc("2025-03-30 01:00")) == Occurrence{1, utc("2025-03-30 01:00")});

    CHECK(in_force(night, utc("2025-10-26 00:20")) == Occurrence{0, utc("2025-10-26 00:15")});
    for (const char* now : {"2025-10-26 01:00", "2025-10-26 01:20", "2025-10-26 01:50"}) {
        CHECK(in_force(night, utc(now)) == Occurrence{1, utc("2025-10-26 00:45")});
    }
}

TEST_CASE("the rule in force is the one that someone watching the wall clock fired last") {
    // Changes by an hour, by half an hour, at midnight, and by a whole day.
    const auto [name, change] = GENERATE(table<const char*, const char*>({
        {"America/New_York", "2025-03-09 07:00"},
        {"America/New_York", "2025-11-02 06:00"},
        {"Australia/Lord_Howe", "2025-04-05 15:00"},
        {"America/Santiago", "2022-04-03 03:00"},
        {"America/Santiago", "2022-09-11 04:00"},
        {"Pacific/Apia", "2011-12-30 10:00"},
    }));
    const LocalZone zone(name);
    const std::int64_t middle = utc(change);
    REQUIRE(local_time(middle).tm_gmtoff != local_time(middle - 1).tm_gmtoff);
    constexpr std::int64_t step = 15 * 60, day = 86'400;

    std::mt19937 random(7);
    for (int round = 0; round < 10; ++round) {
        Schedule schedule;
        for (int i = 0; i <= round; ++i) {
            schedule.rules.push_back(
                rule_at((22 + random() % 6) % 24, random() % 4 * 15, 1 + random() % 0x7f));
        }
        Occurrence fired;
        std::time_t wall = middle - 11 * day;
        for (std::int64_t now = middle - 10 * day; now < middle + 8 * day; now += step) {
            for (; wall <= now + local_time(now).tm_gmtoff; wall += step) {
                const int weekday = (std::gmtime(&wall)->tm_wday + 6) % 7;
                for (std::size_t i = 0; i < schedule.rules.size(); ++i) {
                    const ScheduleRule& rule = schedule.rules[i];
                    if (rule.days[weekday] && rule.at == wall % day) fired = {i, now};
                }
            }
            if (now < middle - day) continue;
            CAPTURE(name, round, now);
            REQUIRE(in_force(schedule, now) == fired);
        }
    }
}

TEST_CASE("a schedule is read as people write it, and written back in one form") {
    const Schedule schedule = parse_schedule(parse_json(R"({"rules": [
        {"id": "a", "days": ["Sun", "mon", "mon"], "at": "8:30", "action": {"type": "preset", "preset": "Été"}},
        {"id": "b", "at": "23:59:59", "action": {"type": "playlist"}}]})"));
    using Action = ScheduleRule::Action;
    CHECK(schedule == Schedule{{{.days = 0b1000001,
                                 .at = 30'600,
                                 .action = Action::Preset,
                                 .preset = "Été",
                                 .id = "a"},
                                {.at = 86'399, .action = Action::Playlist, .id = "b"}}});
    CHECK(parse_schedule(schedule_json(schedule)) == schedule);
    CHECK_THAT(print_json(schedule_json(schedule)),
               ContainsSubstring(R"("at":"08:30","days":["mon","sun"])"));
}

TEST_CASE("a wrong schedule is refused with the field at fault") {
    const auto parse = [](const std::string& rules) {
        return parse_schedule(parse_json(R"({"rules": [)" + rules + "]}"));
    };
    const std::string dark = R"("action": {"type": "blackout"}})";
    for (const char* at : {R"("24:00")", R"("12:60")", R"("12")", R"("8:5")", R"("")", "830"}) {
        CHECK_THROWS_WITH(parse(R"({"at": )" + (at + (", " + dark))),
                          ContainsSubstring("rules[0].at"));
    }
    for (const auto& [rule, field] : std::map<std::string, std::string>{
             {R"({"days": [], "at": "8:00", )" + dark, "rules[0].days"},
             {R"({"days": ["mon", "lun"], "at": "8:00", )" + dark, "rules[0].days[1]"},
             {R"({"day": ["mon"], "at": "8:00", )" + dark, "day"},
             {R"({"at": "8:00"})", "action"},
             {R"({"at": "8:00", "action": {"type": "reboot"}})", "rules[0].action.type"},
             {R"({"at": "8:00", "action": {"type": "preset"}})", "preset"},
             {R"({"at": "8:00", "action": {"type": "playlist", "preset": "a"}})", "preset"}}) {
        CHECK_THROWS_WITH(parse(rule), ContainsSubstring(field));
    }

    Schedule full{std::vector<ScheduleRule>(max_schedule_rules)};
    for (std::size_t i = 0; i < full.rules.size(); ++i) {
        full.rules[i].id = std::to_string(i);
    }
    CHECK(parse_schedule(schedule_json(full)) == full);
    full.rules.emplace_back();
    CHECK_THROWS_WITH(parse_schedule(schedule_json(full)), ContainsSubstring("at most 200"));
}

}  // namespace
}  // namespace vitrine
