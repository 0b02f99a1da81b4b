#include "show/pointer.hpp"

#include <cmath>

#include "catch.hpp"
#include "library.hpp"
#include "show/wire.hpp"

using namespace vitrine;

namespace {

struct PointedShow : TestShow {
    double aspect = 1;

    PointerResult point(double now, const char* type, double x, double y, int finger = 1) {
        context.now = now;
        return apply_pointer(
            show, read_pointer_event({{"type", type}, {"x", x}, {"y", y}, {"id", finger}}), aspect,
            context);
    }
};

}  // namespace

TEST_CASE_METHOD(PointedShow, "100 pixels down is a radian about x, whatever the picture's shape") {
    aspect = GENERATE(0.5, 1.0, 2.0);
    point(0, "down", 0.5, 0.25);
    point(0, "up", 0.5, 0.25 + 100 / std::max(720.0, 720 / aspect));
    const Numbers turn = numbers("turn", 0);
    CHECK(turn[0] == Approx(std::sin(0.5)));
    CHECK(turn[3] == Approx(std::cos(0.5)));
}

TEST_CASE_METHOD(PointedShow, "the first finger owns the pointer until its up, or its silence") {
    CHECK(point(0, "down", 0, 0, 1).accepted);
    CHECK_FALSE(point(1, "down", 0, 0, 2).accepted);
    CHECK_FALSE(point(1, "up", 0, 0, 2).accepted);
    CHECK(point(2, "move", 0, 0, 1).accepted);
    CHECK_FALSE(point(1.9 + pointer_takeover_seconds, "down", 0, 0, 2).accepted);
    CHECK(point(2.1 + pointer_takeover_seconds, "down", 0, 0, 2).accepted);
    release_lost_pointer(show, 10 + pointer_release_seconds);
    CHECK_FALSE(show.pointer.down);
}

TEST_CASE_METHOD(PointedShow, "a click selects, and a drag that returns to its start does not") {
    point(0, "down", 0.5, 0.5);
    CHECK(point(0, "up", 0.501, 0.5).selects);
    point(0, "down", 0.5, 0.5);
    point(0, "move", 0.7, 0.5);
    CHECK_FALSE(point(0, "up", 0.5, 0.5).selects);
}

TEST_CASE_METHOD(PointedShow, "the pointer goes to the topmost enabled layer that takes it") {
    add_layer(show, {{"id", "middle"}, {"effect", "b"}}, context);
    add_layer(show, {{"id", "off"}, {"effect", "b"}, {"enabled", false}}, context);
    add_layer(show, {{"id", "top"}, {"effect", "plain"}}, context);
    CHECK(point(0, "move", 0, 0).layer == "middle");
    CHECK(pointer_layer(show, "main", {0, 0}, 1, context)->id == "main");
}

namespace {

struct FlickedShow : PointedShow {
    /// To the right at `speed` radians a second for 0.1 s, then held still for `rest` seconds.
    void drag(double speed, double rest) {
        const double x = speed * 0.1 * 100 / 720;
        for (const auto& [type, at, time] : {std::tuple("down", 0.0, 50.0),
                                             {"move", x / 2, 50.05},
                                             {"move", x, 50.1},
                                             {"up", x, 50.1 + rest}}) {
            apply_pointer(
                show, read_pointer_event({{"type", type}, {"x", at}, {"y", 0.5}, {"time", time}}),
                1, context);
        }
    }
    void check_angle(double now, double angle) const {
        const Numbers turn = numbers("turn", now);
        CHECK(turn[1] == Approx(std::sin(angle / 2)).margin(1e-6));
        CHECK(turn[3] == Approx(std::cos(angle / 2)).margin(1e-6));
    }
};

}  // namespace

TEST_CASE_METHOD(FlickedShow, "a flick goes on at the finger's speed, and slows to rest in 3 s") {
    const double speed = GENERATE(4.0, 40.0);
    drag(speed, 0);
    // The integral of v (1 - t/3)^2, which may be several turns.
    for (const double t : {0.0, 0.01, 1.0, 2.0, 3.0})
        check_angle(t, speed / 10 + std::min(speed, 10.0) * (1 - std::pow(1 - t / 3, 3)));
    CHECK(gliding(show, 2.9));
    CHECK_FALSE(gliding(show, 3));
    CHECK(show_from_wire(to_wire(show)).layers[0].glides == show.layers[0].glides);
}

TEST_CASE_METHOD(FlickedShow, "a press stops a flick where it is") {
    drag(4, 0);
    point(1.5, "down", 0.5, 0.5);
    check_angle(9, 0.4 + 4 * (1 - 0.125));
}

TEST_CASE_METHOD(FlickedShow, "a slow drag, one that rests first, and one in a pause just end") {
    const auto [speed, rest, paused] =
        GENERATE(table<double, double, bool>({{1, 0, false}, {8, 0.1, false}, {8, 0, true}}));
    show.output.paused = paused;
    drag(speed, rest);
    check_angle(9, speed / 10);
}

TEST_CASE_METHOD(PointedShow, "16 may press on a layer that takes all, and a lost one gives way") {
    EffectInfo info = *library.effect("a");
    info.all_pointers = true;
    library.effects["a"] = std::make_shared<EffectInfo>(info);
    for (int finger = 1; finger <= 16; ++finger)
        CHECK(point(0, "down", 0, 0, finger).accepted);
    CHECK_FALSE(point(1, "down", 0, 0, 17).accepted);
    CHECK(point(1, "up", 0, 0, 2).accepted);
    CHECK(point(1, "down", 0, 0, 17).accepted);
    CHECK(point(3, "move", 0, 0, 1).accepted);
    CHECK(point(3.5, "down", 0, 0, 18).accepted);
    release_lost_pointer(show, 4 + pointer_release_seconds);
    CHECK(show.touches.empty());
}

TEST_CASE_METHOD(PointedShow, "a layer is hidden only if nothing of it is left to see") {
    const auto hidden = [&] { return is_hidden(show, show.layers[0], solid_masks(show), 1, 0); };
    add_layer(show, {{"effect", "plain"}, {"rect", {0, 0, 0.5, 1}}}, context);
    CHECK_FALSE(hidden());
    patch(0, R"({"rect": [0.1, 0.1, 0.001, 0.001], "angle": 30})");
    CHECK(hidden());
    patch(0, R"({"rect": [0.9, 0.1, 0.001, 0.001]})");
    CHECK_FALSE(hidden());
    patch(0, R"({"rect": [0, 0, 1, 1]})");
    add_layer(show, {{"effect", "plain"}, {"rect", {0.5, 0, 0.5, 1}}}, context);
    CHECK(hidden());
    CHECK(point(0, "down", 0.5, 0.5).accepted);
    patch(0, R"({"opacity": 0})");
    CHECK_FALSE(point(0, "down", 0.5, 0.5).accepted);
}
