#include <cmath>
#include <numbers>

#include "catch.hpp"
#include "plugin_with_signals.hpp"

using namespace vitrine;

namespace {

/// The data is red, so green is found only in the white of words and rules.
struct RedChart : PluginWithSignals {
    RedChart(std::string style, double min, double max) : PluginWithSignals("chart") {
        params = {{"signal", std::string("x")},
                  {"style", style},
                  {"min", min},
                  {"max", max},
                  {"color", Numbers{1, 0, 0, 1}},
                  {"font", std::string("DejaVu Sans")}};
    }
    DrawnPixels picture() { return draw(640, 360); }
};

/// A plot's rules, found as long runs of white.
struct Rules {
    std::vector<double> rows;
    double left = 0;
    double right = 0;

    explicit Rules(const DrawnPixels& drawn) {
        for (int y = 0; y < drawn.height; ++y) {
            int white = 0;
            for (int x = 0; x < drawn.width; ++x) {
                white += drawn.at(x, y)[1] > 10;
            }
            if (white > 0.75 * drawn.width) rows.push_back(y + 0.5);
        }
        REQUIRE(rows.size() >= 2);
        const auto on_top_rule = [&](double x) { return drawn.at(x, rows.back())[1] > 20; };
        for (left = std::floor(drawn.width / 2.0); on_top_rule(left - 1);)
            --left;
        for (right = std::floor(drawn.width / 2.0); on_top_rule(right);)
            ++right;
    }
    double x(double share) const { return std::lerp(left, right, share); }
    double y(double share) const { return std::lerp(rows.front(), rows.back(), share); }
};

/// How much of a pixel a line covers. The area under it is less than half as red.
double line_cover(const DrawnPixels& drawn, int x, int y) {
    return std::max(drawn.at(x, y)[0] - drawn.at(x, y)[1] - 128, 0) / 127.0;
}

/// The middle of the line where it crosses a column.
double line_y(const DrawnPixels& drawn, double x) {
    double sum = 0, mass = 0;
    for (int y = 0; y < drawn.height; ++y) {
        sum += line_cover(drawn, x, y) * (y + 0.5);
        mass += line_cover(drawn, x, y);
    }
    return sum / mass;
}

int count_amber(const DrawnPixels& drawn) {
    return std::ranges::count_if(drawn.pixels, [](auto p) { return p[1] > p[2] + 80; });
}

}  // namespace

TEST_CASE("a chart's line passes through each sample's age and value, and is clear behind") {
    RedChart chart("line", 0, 100);
    chart.signals.fill("x", 70, 0, 1, [](double age) { return 80 - age; });
    const DrawnPixels drawn = chart.picture();
    const Rules rules(drawn);
    CHECK(rules.rows.size() == 6);
    for (const double age : {55, 30, 5}) {
        CHECK(line_y(drawn, rules.x(1 - age / 60)) == Approx(rules.y((80 - age) / 100)).margin(1));
    }
    CHECK(drawn.at(rules.x(0.3), rules.y(0.9))[3] == 0);
    CHECK(drawn.at(rules.left - 3, rules.y(0.1))[3] == 0);
    CHECK(chart.signals.kept_drawing);
}

TEST_CASE("a chart scrolls by parts of a pixel between samples") {
    RedChart chart("line", 0, 100);
    chart.signals.fill("x", 70, 0, 1,
                       [](double age) { return 50 + 40 * std::tanh((30 - age) / 5); });
    const Rules rules(chart.picture());
    const auto crossing = [&] {
        const DrawnPixels drawn = chart.picture();
        double sum = 0, mass = 0;
        for (int x = 0; x < drawn.width; ++x) {
            for (int y = rules.y(0.45); y < rules.y(0.55); ++y) {
                sum += line_cover(drawn, x, y) * x;
                mass += line_cover(drawn, x, y);
            }
        }
        return sum / mass;
    };
    const double step = 0.4;
    for (int i = 0; i < 4; ++i) {
        const double before = crossing();
        chart.signals.instant += step * 60 / (rules.right - rules.left);
        CHECK(before - crossing() == Approx(step).margin(0.15));
    }
}

TEST_CASE("a chart keeps a spike among thousands of samples") {
    RedChart chart("line", 0, 100);
    chart.signals.fill("x", 60, 0, 1 / 128.0,
                       [](double age) { return age == 20.25 ? 90.0 : 10.0; });
    const DrawnPixels drawn = chart.picture();
    const Rules rules(drawn);
    CHECK(line_cover(drawn, rules.x(1 - 20.25 / 60), rules.y(0.89)) > 0.5);
}

TEST_CASE("with equal ends, a chart's scale is the round one that holds the values") {
    const auto [style, low, high, min, max] =
        GENERATE(table<std::string, double, double, double, double>({
            {"line", 2130, 4480, 2000, 4500},
            {"line", -0.033, 0.071, -0.04, 0.08},
            {"bars", 61, 93, 0, 100},
            {"gauge", -18, -3, -20, 0},
        }));
    RedChart chart(style, 7, 7);
    chart.signals.fill("x", 40, 0, 1, [l = low, h = high](double age) { return age < 20 ? l : h; });
    const DrawnPixels automatic = chart.picture();
    chart.params["min"] = min;
    chart.params["max"] = max;
    CHECK(automatic.same_as(chart.picture()));
    chart.params["min"] = 2 * min - max;
    CHECK_FALSE(automatic.same_as(chart.picture()));
}

TEST_CASE("a chart's bars reach from 0 to the mean of their samples") {
    RedChart chart("bars", -40, 60);
    chart.signals.fill("x", 70, 0, 0.25, [](double age) {
        return (age > 30 ? -25 : 45) + (std::fmod(age, 0.5) == 0 ? 10.0 : -10.0);
    });
    const DrawnPixels drawn = chart.picture();
    // The bars would hide the rules.
    chart.params["color"] = Numbers{1, 0, 0, 0};
    const Rules scale(chart.picture());
    const auto reach = [&](double share) {
        std::pair<double, double> ends{drawn.height, 0};
        for (int x = scale.x(share); x < scale.x(share + 0.1); ++x) {
            for (int y = 0; y < drawn.height; ++y) {
                if (drawn.at(x, y)[0] < drawn.at(x, y)[1] + 60) continue;
                ends = {std::min<double>(ends.first, y), std::max(ends.second, y + 1.0)};
            }
        }
        return ends;
    };
    CHECK(reach(0.2).first == Approx(scale.y(0.15)).margin(1.5));
    CHECK(reach(0.2).second == Approx(scale.y(0.4)).margin(1.5));
    CHECK(reach(0.7).first == Approx(scale.y(0.4)).margin(1.5));
    CHECK(reach(0.7).second == Approx(scale.y(0.85)).margin(1.5));
}

TEST_CASE("a gauge fills in proportion to its value, and no further than its end") {
    RedChart chart("gauge", 200, 600);
    const auto filled = [&](double value) {
        chart.signals.numbers["x"] = {{chart.signals.instant, value}};
        return static_cast<double>(
            std::ranges::count_if(chart.picture().pixels, [](auto p) { return p[0] > p[1] + 60; }));
    };
    const double empty = filled(200);
    const double full = filled(600);
    CHECK((filled(300) - empty) / (full - empty) == Approx(0.25).margin(0.02));
    CHECK((filled(520) - empty) / (full - empty) == Approx(0.8).margin(0.02));
    CHECK(filled(1e308) == full);
}

TEST_CASE("a chart writes its number with the decimals that suit it") {
    const auto [number, written] = GENERATE(table<double, std::string>({
        {7, "7"},
        {21.46, "21.5"},
        {-0.5, "−0.50"},
        {0.00123, "0.0012"},
        {1234567.8, "1\u202f234\u202f568"},
        {3e20, "3e+20"},
    }));
    RedChart chart("number", 0, 0);
    chart.signals.numbers["x"] = {{chart.signals.instant, number}};
    const DrawnPixels drawn = chart.picture();
    chart.signals.texts["x"] = written;
    CHECK(drawn.same_as(chart.picture()));
    chart.signals.texts["x"] = written + "0";
    CHECK_FALSE(drawn.same_as(chart.picture()));
}

TEST_CASE("a chart marks a value as stale after three gaps, or when it is told to") {
    RedChart chart(GENERATE("line", "bars", "gauge", "number"), 0, 0);
    const auto stale = [&](double gap, double age) {
        chart.signals.numbers.clear();
        chart.signals.fill("x", age + 5 * gap, age, gap, [](double) { return 1.0; });
        return count_amber(chart.picture()) > 0;
    };
    CHECK_FALSE(stale(0.5, 9));
    CHECK(stale(0.5, 11));
    CHECK_FALSE(stale(300, 890));
    CHECK(stale(300, 910));
    chart.params["stale"] = 2000.0;
    CHECK_FALSE(stale(1, 1990));
    CHECK(stale(1, 2010));
}

TEST_CASE("a chart draws any numbers in any rectangle") {
    RedChart chart(GENERATE("line", "bars", "gauge"), 0, 0);
    for (const double size : {0.0, 5e-324, 1e-20, 1e17, 1.7e308}) {
        chart.signals.numbers.clear();
        chart.signals.fill("x", 9, 0, 1, [&](double age) { return age > 4 ? size : -size; });
        for (const auto [width, height] : {std::pair{1, 1}, {900, 2}, {2, 900}}) {
            chart.draw(width, height, false);
        }
        for (const auto [width, height] : {std::pair{700, 80}, {120, 400}}) {
            const DrawnPixels drawn = chart.draw(width, height);
            CHECK(std::ranges::count_if(drawn.pixels, [](auto p) { return p[0] > p[1] + 60; }) > 0);
            CHECK(drawn.at(0, 0)[3] == 0);
        }
    }
}

TEST_CASE("a chart's backdrop lies behind its words too") {
    RedChart chart("number", 0, 0);
    chart.params["backdrop"] = Numbers{0, 0, 1, 1};
    CHECK(std::ranges::all_of(chart.picture().pixels, [](auto p) { return p[2] + p[3] == 510; }));
}
