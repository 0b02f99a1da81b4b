#include <cmath>
#include <random>

#include "catch.hpp"
#include "library.hpp"
#include "show/binding_follower.hpp"
#include "show/stored.hpp"
#include "show/views.hpp"

using namespace vitrine;

namespace {

/// Has the one signal "s".
struct OneSignal : FrameSignals {
    double instant = 0;
    std::vector<SignalSample> samples;

    double now() const override { return instant; }
    std::optional<SignalReading> read(std::string_view name) const override {
        if (name != "s" || samples.empty()) return std::nullopt;
        return SignalReading{samples.back().number, {}, samples.back().instant, samples.size()};
    }
    std::vector<SignalSample> history(std::string_view, double) const override { return samples; }
    const Sound* sound() const override { return nullptr; }
    void keep_drawing() const override {}
};

struct BoundShow : TestShow {
    OneSignal signal;
    RateOffsets offsets{};
    BindingFollower follower{"a"};

    void push(double now, double number) { signal.samples.push_back({now, number}); }
    LiveValue frame(const char* id, double now) {
        signal.instant = now;
        const Layer& layer = show.layer("main");
        const auto info = library.effect("a");
        std::vector<LiveValue> values = values_at(layer, *info, show.output, now);
        follower.follow({show, layer, signal, &offsets}, info->params, values);
        return values.at(info->param(id) - info->params.data());
    }
    double seen(const char* id, double now) { return std::get<double>(frame(id, now).value); }
};

}  // namespace

TEST_CASE_METHOD(BoundShow, "a signal is clamped to its range and spread over the stops") {
    patch(
        0,
        R"({"params": {"size": 7}, "bindings": {"params/size": {"signal": "s", "from": [100, 300], "to": [0, 50, 10]}}})");
    CHECK(seen("size", 1) == 7);
    for (const auto& [given, expected] :
         {std::pair{-5, 0}, {150, 25}, {200, 50}, {275, 20}, {9999, 10}}) {
        push(2, given);
        CHECK(seen("size", 2) == Approx(expected));
    }
    CHECK(number("size", 2) == 7);
}

TEST_CASE_METHOD(BoundShow, "with no stops, a binding spans the range or the choices") {
    patch(0, R"({"bindings": {"params/count": {"signal": "s"}, "params/mode": {"signal": "s"}}})");
    push(1, 0.46);
    CHECK(seen("count", 1) == 5);
    CHECK(frame("mode", 1).value == Value(std::string("x")));
    push(2, 0.5);
    CHECK(frame("mode", 2).value == Value(std::string("y")));
}

TEST_CASE_METHOD(BoundShow, "smoothing has its time constant at any frame rate, and after a rest") {
    patch(0, R"({"bindings": {"params/size": {"signal": "s", "smooth": 2}}})");
    push(1, 0);
    seen("size", 1);
    push(500, 1);
    const int frames = GENERATE(1, 7, 240);
    for (int i = 1; i < frames; ++i) {
        seen("size", 500 + 2.0 * i / frames);
    }
    CHECK(seen("size", 502) == Approx(100 * (1 - std::exp(-1))));
}

TEST_CASE_METHOD(BoundShow, "waves have their shapes, on the first day and on the ninetieth") {
    const double day = GENERATE(0.0, 90 * 86400.0);
    const auto [wave, expected] =
        GENERATE(table<std::string, std::array<double, 4>>({{"sine", {0, 50, 100, 50}},
                                                            {"triangle", {0, 50, 100, 50}},
                                                            {"saw", {0, 25, 50, 75}},
                                                            {"square", {0, 0, 100, 100}}}));
    patch(0, (R"({"bindings": {"params/size": {"seconds": 8, "wave": ")" + wave + "\"}}}").c_str());
    for (std::size_t quarter = 0; quarter < 4; ++quarter) {
        CHECK(seen("size", day + 2.0 * quarter) == Approx(expected[quarter]).margin(1e-6));
    }
}

TEST_CASE("noise wanders over the range with no jump") {
    double low = 1;
    double high = 0;
    for (int step = 0; step < 10000; ++step) {
        const double level = wave_at(Wave::Noise, step / 100.0, 5);
        // A smoothstep is at most 1.5 steep.
        REQUIRE(std::abs(wave_at(Wave::Noise, (step + 1) / 100.0, 5) - level) <= 0.015);
        low = std::min(low, level);
        high = std::max(high, level);
    }
    CHECK((low >= 0 && low < 0.1 && high > 0.9 && high <= 1));
}

TEST_CASE_METHOD(BoundShow, "beats keep to real time at any speed, and stand in a pause") {
    patch(0, R"({"bindings": {"params/size": {"wave": "saw", "beats": 4}}})");
    output(0.5, R"({"speed": 3})");
    CHECK(seen("size", 1) == Approx(50));
    output(1, R"({"paused": true})");
    CHECK(seen("size", 7.3) == Approx(50));
    output(8, R"({"paused": false})");
    show.tempo = show.tempo.at_rate(60, 8.25, show.output, 8);
    CHECK(seen("size", 9.25) == Approx(75));
}

TEST_CASE_METHOD(BoundShow, "a trigger fires as its signal rises, even between two frames") {
    patch(0, R"({"bindings": {"params/fire": {"signal": "s"}}})");
    std::string fired;
    double now = 1;
    for (const std::vector<double>& between :
         {std::vector<double>{0.9}, {0.1}, {0.6}, {1}, {}, {0, 1, 0}, {0.4}}) {
        for (const double number : between) {
            push(now, number);
        }
        fired += std::get<bool>(frame("fire", ++now).value) ? '1' : '0';
    }
    CHECK(fired == "0010010");
}

TEST_CASE_METHOD(BoundShow,
                 "a bound rate never jumps: not with its signal, its binding or a new renderer") {
    std::mt19937 random(GENERATE(range(0, 5)));
    constexpr double step = 0.01;
    double last = frame("spin", 0).integral;
    for (int i = 1; i < 2000; ++i) {
        const double now = i * step;
        switch (random() % 40) {
            case 0:
                patch(now, R"({"bindings": {"params/spin": {"signal": "s"}}, "fade": 0.3})");
                break;
            case 1:
                patch(now, R"({"bindings": {"params/spin": {"wave": "square", "seconds": 0.2}}})");
                break;
            case 2: patch(now, R"({"bindings": {"params/spin": null}})"); break;
            case 3: follower = BindingFollower("a"); break;
            default: push(now, static_cast<double>(random() % 100) / 100);
        }
        const double integral = frame("spin", now).integral;
        REQUIRE(std::abs(integral - std::exchange(last, integral)) <= 10 * step + 1e-9);
    }
}

TEST_CASE_METHOD(BoundShow, "a bound rate is integrated, and a seek starts it afresh") {
    patch(0, R"({"bindings": {"params/spin": {"signal": "s"}}})");
    push(0, 0.75);
    frame("spin", 0);
    CHECK(frame("spin", 4).integral == Approx(5 * 4));
    output(4, R"({"time": 0})");
    CHECK(frame("spin", 4).integral == Approx(0).margin(1e-9));
}

TEST_CASE_METHOD(BoundShow, "bindings are recalled with a preset, and cross-fade with it") {
    patch(0, R"({"bindings": {"params/size": {"signal": "s", "to": [20, 40]}}})");
    const Json bound = make_preset(show, library, 0);
    patch(0, R"({"bindings": {"params/size": {"signal": "s", "to": [60, 100]}}})");
    push(0, 1);
    context.now = 10;
    recall_preset(show, read_preset(bound), {4}, context);
    CHECK(seen("size", 11) == Approx(85));
    CHECK(seen("size", 14) == Approx(40));
}

TEST_CASE_METHOD(BoundShow, "a binding is remembered with its effect, in the stored show too") {
    patch(
        0,
        R"({"bindings": {"params/size": {"signal": "s"}, "opacity": {"wave": "sine", "seconds": 1}}})");
    const Json both = layer_json(show.layer("main"), library).at("bindings");
    patch(1, R"({"effect": "b"})");
    CHECK(layer_json(show.layer("main"), library).at("bindings") ==
          Json{{"opacity", both.at("opacity")}});
    show = show_from_stored(stored_show(show, 1), context);
    replace_show(show, show_json(show, library, 1), context);
    patch(2, R"({"effect": "a"})");
    CHECK(layer_json(show.layer("main"), library).at("bindings") == both);
}
