#include "link/signal_table.hpp"

#include <memory>
#include <thread>

#include "catch.hpp"

using namespace vitrine;

TEST_CASE("a text leaves a signal's last number as it was") {
    const auto table = std::make_unique<SignalTable>();
    table->put("power", 5, std::nullopt, 1);
    table->put("power", std::nullopt, "offline", 2);
    const SignalReading reading = table->read("power").value_or(SignalReading());
    CHECK((reading.number == 5 && reading.text == "offline" && !reading.number_is_latest));
    table->remove("power");
    table->put("power", std::nullopt, "new", 3);
    CHECK(table->history("power", 0).empty());
}

TEST_CASE("a day of samples leaves a history that spans it, in order and dense at its end") {
    const auto table = std::make_unique<SignalTable>();
    constexpr int day = 86400;
    for (int second = 0; second <= day; ++second) {
        table->put("clock", second, std::nullopt, second);
    }
    const std::vector<SignalSample> all = table->history("clock", 0);
    CHECK(all.front().instant < 180);
    for (std::size_t i = 1; i < all.size(); ++i) {
        REQUIRE(all[i].number == all[i].instant);
        REQUIRE(
            (all[i].instant > all[i - 1].instant && all[i].instant - all[i - 1].instant <= 180));
    }
    CHECK(table->history("clock", day - 99.5).size() == 101);
}

TEST_CASE("a reader never sees half of a write") {
    const auto table = std::make_unique<SignalTable>();
    const std::jthread writer([&](const std::stop_token& stop) {
        for (int n = 0; !stop.stop_requested(); n = (n + 1) % 26) {
            table->put("text", n, std::string(1000, static_cast<char>('a' + n)), n);
        }
    });
    for (int reads = 0; reads < 2000;) {
        const std::optional<SignalReading> reading = table->read("text");
        if (!reading) continue;
        ++reads;
        REQUIRE(reading->text ==
                std::string(1000, static_cast<char>('a' + reading->number.value_or(0))));
    }
}
