#include <nlohmann/json.hpp>

#include "automation/playlist.hpp"
#include "automation/schedule_run.hpp"
#include "zones.hpp"

namespace vitrine {
namespace {

Schedule with_rules(const std::string& rules) {
    return parse_schedule(parse_json(R"({"rules": [)" + rules + "]}"));
}

/// A blackout with these other keys.
std::string dark_rule(const std::string& keys) {
    return R"({"action": {"type": "blackout"}, )" + keys + "}";
}

std::int64_t last_fired(const std::string& dates, const char* now) {
    const Schedule schedule =
        with_rules(dark_rule(R"("at": "12:00", "dates": [")" + dates + "\"]"));
    return occurrence_in_force(schedule, utc(now), local_offset).value_or(Occurrence()).began;
}

TEST_CASE("29 February fires in leap years alone, and a range takes it in") {
    const LocalZone zone("UTC");
    CHECK(last_fired("02-29", "2028-02-29 12:00") == utc("2028-02-29 12:00"));
    CHECK(last_fired("02-29", "2027-03-02 00:00") == utc("2024-02-29 12:00"));
    CHECK(last_fired("02-29", "2104-02-29 11:59") == utc("2096-02-29 12:00"));
    CHECK(last_fired("02-27..02-29", "2027-03-02 00:00") == utc("2027-02-28 12:00"));
    CHECK(last_fired("02-28..03-01", "2028-02-29 13:00") == utc("2028-02-29 12:00"));
}

TEST_CASE("a range includes both ends, and may pass New Year") {
    const LocalZone zone("UTC");
    for (const char* range : {"12-30..01-02", "2026-12-30..2027-01-02"}) {
        CHECK(last_fired(range, "2026-12-30 12:00") == utc("2026-12-30 12:00"));
        CHECK(last_fired(range, "2027-01-01 11:00") == utc("2026-12-31 12:00"));
        CHECK(last_fired(range, "2027-12-29 23:00") == utc("2027-01-02 12:00"));
    }
    CHECK(last_fired("2027-04-05", "2027-04-05 11:59") == 0);
    CHECK(last_fired("2027-04-05", "2028-04-06 00:00") == utc("2027-04-05 12:00"));
}

TEST_CASE("a dated rule wins a tie, and an exclusive one silences the weekly rules of its date") {
    const LocalZone zone("UTC");
    Schedule schedule =
        with_rules(dark_rule(R"("at": "09:00", "dates": ["05-01"])") + "," +
                   dark_rule(R"("at": "09:00")") + "," + dark_rule(R"("at": "18:00")"));
    const auto rule_at = [&](const char* now) {
        return occurrence_in_force(schedule, utc(now), local_offset).value_or(Occurrence{9}).rule;
    };
    CHECK(rule_at("2027-05-01 10:00") == 0);
    CHECK(rule_at("2027-05-01 19:00") == 2);
    schedule.rules[0].exclusive = true;
    CHECK(rule_at("2027-05-01 08:00") == 2);
    CHECK(rule_at("2027-05-02 08:00") == 0);
    CHECK(rule_at("2027-05-02 09:00") == 1);
}

TEST_CASE("a day's periods show a skipped time where it really fires") {
    const LocalZone zone("Europe/Berlin");
    const Schedule schedule =
        with_rules(dark_rule(R"("at": "02:30", "dates": ["03-28", "10-31"])") + "," +
                   dark_rule(R"("at": "12:00")"));
    const auto starts = [&](const char* date) {
        std::vector<std::string> texts;
        for (const Period& period :
             periods_on(schedule, parse_date(date).value_or(Date()), local_offset)) {
            texts.push_back(time_of_day_text(period.from));
        }
        return texts;
    };
    CHECK(starts("2027-03-28") == std::vector<std::string>{"00:00", "03:00", "12:00"});
    CHECK(starts("2027-10-31") == std::vector<std::string>{"00:00", "02:30", "12:00"});
}

TEST_CASE("impossible dates and inserts are refused with the reason") {
    const auto [date, reason] = GENERATE(table<std::string, std::string>({
        {"02-30", "a day that exists"},
        {"24-12", "the month before the day"},
        {"2027-02-29", "a day that exists"},
        {"04-01..04-31", "not \"04-31\""},
        {"2027-05-02..2027-05-01", "not after its last"},
        {"12-24..2027-01-01", "two of one kind"},
        {"1-1", "such as"},
        {"", "such as"},
    }));
    CHECK_THROWS_WITH(with_rules(dark_rule(R"("at": "9:00", "dates": [")" + date + "\"]")),
                      ContainsSubstring("rules[0].dates[0]") && ContainsSubstring(reason));
    CHECK_THROWS_WITH(with_rules(dark_rule(R"("at": "9:00", "exclusive": true)")),
                      ContainsSubstring("no dates"));
    CHECK_THROWS_WITH(
        parse_schedule(parse_json(R"({"inserts": [{"preset": "a", "every": 60, "seconds": 61}]})")),
        ContainsSubstring("inserts[0].seconds must be less than its period"));
}

TEST_CASE("inserts of one moment follow each other, and a clock that is set back loses none") {
    const std::vector<Insert> inserts{{.every = 60, .id = "a"}, {.every = 120, .id = "b"}};
    InsertRun run;
    const auto taken = [&](double now) {
        return run.take_due(inserts, now, false, [](std::int64_t) { return 0; })
            .value_or(Insert())
            .id;
    };
    CHECK(taken(1190).empty());
    CHECK(taken(1200) == "a");
    CHECK(taken(1210) == "b");
    CHECK(taken(1220).empty());
    CHECK(taken(10).empty());
    CHECK(run.next() == 60);
}

const char* const museum_schedule = R"({"rules": [
    {"days": ["tue", "wed", "thu", "fri", "sat", "sun"], "at": "10:00", "action": {"type": "playlist"}},
    {"days": ["tue", "wed", "thu", "sat", "sun"], "at": "18:00", "action": {"type": "blackout"}},
    {"days": ["fri"], "at": "18:00", "action": {"type": "playlist", "playlist": "late"}},
    {"days": ["fri"], "at": "22:00", "action": {"type": "blackout"}},
    {"days": ["fri"], "at": "20:00", "action": {"type": "brightness", "brightness": 0.4}},
    {"at": "09:00", "action": {"type": "brightness", "brightness": 1}},
    {"dates": ["01-01"], "exclusive": true, "at": "00:00", "action": {"type": "blackout"}},
    {"dates": ["02-29"], "at": "10:00", "action": {"type": "preset", "preset": "leap"}}],
    "inserts": [{"preset": "film", "every": 300, "seconds": 40}]})";

/// The server's three runs and the show's output, on a clock that is told the time.
struct Museum {
    Schedule schedule = parse_schedule(parse_json(museum_schedule));
    RuleRun rules;
    InsertRun inserts;
    PlaylistRun playlist{1};
    Show show;
    std::string recalled;
    std::optional<double> film_ends;
    int films = 0;

    void follow_rules(std::int64_t now) {
        const DueRules due = rules.advance(schedule, now, local_offset);
        due.apply_to_output(show, 0, now);
        if (!due.main.begun || due.main.begun->action == ScheduleRule::Action::Blackout) return;
        const ScheduleRule& rule = *due.main.begun;
        recalled = rule.preset;
        playlist.replace({}, now);
        if (rule.preset.empty())
            playlist.replace(
                {.playing = true, .entries = {{rule.playlist.empty() ? "day" : rule.playlist}}},
                now);
    }

    void advance(double now) {
        if (film_ends && now < *film_ends) return;
        const auto film =
            inserts.take_due(schedule.inserts, now, show.output.blackout, local_offset);
        film_ends = film ? std::optional(now + film->seconds) : std::nullopt;
        films += film.has_value();
        playlist.set_suspended(film.has_value(), now);
        if (playlist.due().value_or(now + 1) <= now)
            recalled = playlist.playlist().entries[playlist.step(1, now)].preset;
    }

    std::string on() const { return show.output.blackout ? "dark" : film_ends ? "film" : recalled; }
};

/// What the sign on the door says.
std::string advertised(const std::tm& clock) {
    const bool closed = clock.tm_wday == 1 || clock.tm_yday == 0;
    if (closed || clock.tm_hour < 10 || clock.tm_hour >= (clock.tm_wday == 5 ? 22 : 18))
        return "dark";
    if (clock.tm_hour >= 18) return "late";
    return clock.tm_mon == 1 && clock.tm_mday == 29 ? "leap" : "day";
}

TEST_CASE("a museum has the right thing on at each hour of a year") {
    // Both change their clocks, in opposite seasons. 1 January 2027 is a Friday; 2028 is a leap
    // year.
    const auto [name, first, last] = GENERATE(table<const char*, const char*, const char*>({
        {"Europe/Berlin", "2026-12-29 00:00", "2028-01-04 00:00"},
        {"Australia/Adelaide", "2027-12-28 14:30", "2029-01-03 14:30"},
    }));
    const LocalZone zone(name);
    Museum museum;
    for (std::int64_t hour = utc(first), end = utc(last); hour < end; hour += 3600) {
        const std::tm clock = local_time(hour);
        const std::string expected = advertised(clock);
        const bool open = expected != "dark";
        museum.films = 0;
        bool right = true;
        for (std::int64_t slot = hour; slot < hour + 3600; slot += 300) {
            if (slot < hour + 600) museum.follow_rules(slot);
            museum.advance(slot);
            right = right && museum.on() == (open ? "film" : "dark");
            // From then on guests never let go for as long as the playlist waits.
            for (const int second : {40, 95, 150, 205, 260}) {
                museum.advance(slot + second);
                museum.playlist.hold(slot + second);
                right = right && museum.on() == expected;
            }
        }
        CAPTURE(name, clock.tm_year, clock.tm_mon, clock.tm_mday, clock.tm_hour, expected,
                museum.on());
        REQUIRE(right);
        REQUIRE(museum.films == (open ? 12 : 0));
        if (open) REQUIRE(museum.show.output.brightness == (clock.tm_hour >= 20 ? 0.4 : 1));
    }
}

}  // namespace
}  // namespace vitrine
