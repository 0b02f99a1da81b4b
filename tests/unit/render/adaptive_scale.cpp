#include "render/adaptive_scale.hpp"

#include <algorithm>
#include <random>

#include "catch.hpp"

using namespace vitrine;

namespace {

constexpr double frame_period = 1.0 / 60;

/// A display whose frames take so many periods.
struct ModelDisplay {
    double for_pixels = 3;  ///< of a slow effect, with all of them
    double fixed = 0;       ///< of that effect, at any scale
    double rest = 0.2;
    double noise = 0;  ///< a share, either way

    AdaptiveScale adaptive{frame_period};
    double now = 0;
    int changes = 0;
    std::mt19937 random{1};

    /// Gives the share of the rate that was reached.
    double run(double seconds) {
        int frames = 0;
        for (const double end = now + seconds; now < end; ++frames) {
            const double scale = adaptive.scale();
            const double unit =
                frame_period * (1 + noise * std::uniform_real_distribution(-1.0, 1.0)(random));
            const double effect = (for_pixels * scale * scale + fixed) * unit;
            const double work = effect + rest * unit;
            now += std::max(work, frame_period);
            adaptive.note({now, work, effect});
            changes += adaptive.scale() != scale ? 1 : 0;
        }
        return frames * frame_period / seconds;
    }
};

}  // namespace

TEST_CASE("an effect of three periods reaches the rate in two seconds, and then keeps its scale") {
    for (const double fixed : {0.0, 0.2, 0.5}) {
        ModelDisplay display{.for_pixels = 3 - fixed, .fixed = fixed, .noise = 0.25};
        display.run(2);
        CHECK(display.run(1) >= 0.9);
        display.changes = 0;
        CHECK(display.run(600) >= 0.9);
        // The noise may earn one correction, but nothing that goes back and forth.
        CHECK(display.changes <= 1);
    }
}

TEST_CASE("no more pixels are given up than the rate needs") {
    ModelDisplay display;
    display.run(10);
    const double scale = display.adaptive.scale();
    CHECK(display.rest + display.for_pixels * scale * scale > 0.7);
}

TEST_CASE("a show that keeps its rate is left alone, through a halt too") {
    ModelDisplay display{.for_pixels = 0.7};
    display.run(1.2);
    display.adaptive.note({display.now += 2, 2, 2});
    display.run(10);
    CHECK(display.changes == 0);
}

TEST_CASE("the scale returns to 1 once there is room") {
    for (const double for_pixels : {0.0, 0.5}) {
        ModelDisplay display;
        display.run(5);
        display.for_pixels = for_pixels;
        display.run(1.5);
        CHECK(display.adaptive.scale() < 1);
        // The first rise may go by frames from before the change.
        display.run(5);
        CHECK(display.adaptive.scale() == 1);
    }
}

TEST_CASE("an effect whose cost swings does not swing the scale") {
    ModelDisplay display;
    for (int swing = 0; swing < 30; ++swing) {
        if (swing == 3) display.changes = 0;
        display.for_pixels = 3;
        display.run(5);
        display.for_pixels = 1;
        display.run(5);
    }
    CHECK(display.changes == 0);
}

TEST_CASE("an effect that fewer pixels do not help keeps them all") {
    ModelDisplay display{.for_pixels = 0, .fixed = 3, .noise = 0.1};
    display.run(60);
    CHECK(display.adaptive.scale() == 1);
    CHECK(display.changes == 2);
}

TEST_CASE("nothing is reduced for a rate that something else holds down") {
    ModelDisplay display{.for_pixels = 0.25, .rest = 3};
    display.run(10);
    CHECK(display.changes == 0);
}

TEST_CASE("the scale has a floor") {
    ModelDisplay display{.for_pixels = 60};
    display.run(30);
    CHECK(display.adaptive.scale() == AdaptiveScale::least);
}
