#include "show/pointer.hpp"

#include <cmath>

#include "catch.hpp"
#include "library.hpp"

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
