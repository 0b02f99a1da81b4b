#include <cmath>

#include "catch.hpp"
#include "library.hpp"

using namespace vitrine;

TEST_CASE_METHOD(TestShow, "numbers and colours glide evenly") {
    patch(10, R"({"params": {"size": 80, "count": 10, "tint": [1, 0.5, 0, 1]}, "fade": 4})");
    CHECK(number("size", 10) == 0);
    CHECK(number("size", 11) == 20);
    CHECK(number("count", 11.2) == 3);
    CHECK(numbers("tint", 12) == Numbers{0.5, 0.25, 0, 1});
    CHECK(gliding(show, 13.9));
    CHECK(number("size", 14) == 80);
    CHECK_FALSE(gliding(show, 14));
}

TEST_CASE_METHOD(TestShow, "an interrupted glide goes on from where it was, and leaves others be") {
    patch(0, R"({"params": {"size": 100, "count": 10}, "fade": 10})");
    patch(4, R"({"params": {"size": 0}, "fade": 2})");
    CHECK(number("size", 4) == 40);
    CHECK(number("size", 5) == 20);
    CHECK(number("count", 5) == 5);
    patch(5, R"({"params": {"size": 7}})");
    CHECK(number("size", 5) == 7);
}

TEST_CASE_METHOD(TestShow, "a rotation takes the short way round") {
    // 270 degrees one way about z is 90 degrees the other.
    patch(0, R"({"params": {"turn": [0, 0, 1, -1]}, "fade": 2})");
    const Numbers half = numbers("turn", 1);
    CHECK(2 * std::atan(half[2] / half[3]) == Approx(-M_PI / 4));
}

TEST_CASE_METHOD(TestShow, "a rate's integral never jumps") {
    patch(10, R"({"params": {"spin": 5}})");
    CHECK(live("spin", 10).integral == 10);
    CHECK(live("spin", 12).integral == 20);

    // Slowing evenly from 5 to 1 in 4 seconds covers the area of a trapezium, 12.
    patch(12, R"({"params": {"spin": 1}, "fade": 4})");
    CHECK(live("spin", 16).integral == Approx(32));

    output(16, R"({"speed": 3})");
    CHECK(live("spin", 17).integral == Approx(35));
    output(17, R"({"paused": true})");
    CHECK(live("spin", 1000).integral == Approx(35));
    CHECK(show.output.time_at(1000) == 19);
}

TEST_CASE_METHOD(TestShow, "after 90 days a frame is still a sixtieth of a second") {
    output(0, R"({"time": 7776000})");
    CHECK(live("spin", 1.0 / 60).integral - live("spin", 0).integral ==
          Approx(1.0 / 60).epsilon(1e-6));
}

TEST_CASE_METHOD(TestShow, "layers fade in and out, and one that is called back turns round") {
    add_layer(show, parse_json(R"({"id": "top", "effect": "b", "fade": 2})"), context);
    const auto weight = [&](double now) {
        const Layer& top = *drawn_layers(show, now).at(1);
        return top.weight_glide.number_at(top.weight(), now);
    };
    CHECK(weight(0.5) == 0.25);
    context.now = 2;
    remove_layer(show, "top", 4, context);
    CHECK(show.layers.size() == 1);
    CHECK(weight(3) == 0.75);
    CHECK(drawn_layers(show, 6).size() == 1);
    context.now = 4;
    add_layer(show, parse_json(R"({"id": "top", "effect": "b", "fade": 1})"), context);
    CHECK(weight(4.5) == 0.75);
    CHECK(drawn_layers(show, 4.5).size() == 2);
}
