#include "viewers/recent_log.hpp"

#include <nlohmann/json.hpp>

#include "catch.hpp"
#include "overheard_log.hpp"

using namespace vitrine;

TEST_CASE("an effect's last warning outlasts other lines, but many do not crowd those out") {
    const OverheardLog quiet;
    ChangeFeed changes;
    const RecentLog log(changes);
    const auto warn = [](const std::string& effect, const char* message) {
        spdlog::default_logger()->clone(effect)->warn(message);
    };
    const auto chatter = [] {
        for (int line = 1; line <= 500; ++line) {
            spdlog::info("{}", line);
        }
    };
    warn("bars", "first");
    warn("bars", "second");
    chatter();
    REQUIRE(log.entries().size() == 200);
    CHECK(log.entries()[0].at("message") == "second");
    CHECK(log.entries()[1].at("message") == "302");
    CHECK(log.entries(500).size() == 2);

    for (int effect = 0; effect < 300; ++effect) {
        warn(std::to_string(effect), "a warning");
    }
    chatter();
    REQUIRE(log.entries().size() == 200);
    CHECK(log.entries()[100].at("message") == "401");
}
