#include <cmath>
#include <functional>
#include <numbers>
#include <random>

#include "catch.hpp"
#include "sound_analysis/sound_analyser.hpp"

namespace vitrine {
namespace {

using Wave = std::function<double(double time)>;
enum Level { Overall, Bass, Mid, Treble, Beat };

struct Listening {
    void hear(double seconds, const Wave& wave) {
        for (const double end = time() + seconds; time() < end;) {
            SoundAnalyser::Step step{};
            for (std::size_t i = 0; i < step.size(); i += 2, ++frames) {
                step[i] = step[i + 1] = static_cast<float>(wave(time()));
            }
            analyser.add(step);
            for (const Level which : {Overall, Bass, Mid, Treble}) {
                means.at(which) = std::lerp(means.at(which), level(which), 0.01);
            }
            if (analyser.onset()) onsets.push_back(time());
            if (analyser.reading().bpm > 0) {
                bpm = analyser.reading().bpm;
                beat = time() - analyser.reading().beat_age;
            }
        }
    }
    double time() const { return static_cast<double>(frames) / sound_rate; }
    double level(Level which) const { return analyser.reading().levels.at(which); }

    SoundAnalyser analyser;
    long frames = 0;
    std::array<double, 4> means{};  ///< over about a second
    std::vector<double> onsets;
    double bpm = 0;
    double beat = 0;
};

Wave sine(double hertz, double amplitude) {
    return [=](double time) { return amplitude * std::sin(2 * std::numbers::pi * hertz * time); };
}

Wave noise(double decibels) {
    return [random = std::mt19937(),
            normal = std::normal_distribution(0.0, std::pow(10, decibels / 20))](double) mutable {
        return normal(random);
    };
}

Wave claps(double period) {
    return [=, hiss = noise(-12)](double time) {
        return hiss(time) * std::exp(-std::fmod(time, period) / 0.02);
    };
}

TEST_CASE("a tone fills its own band alone, whether it is loud or quiet") {
    const auto [hertz, band] = GENERATE(table<double, Level>(
        {{45, Bass}, {190, Bass}, {320, Mid}, {1900, Mid}, {2100, Treble}, {15000, Treble}}));
    Listening ear;
    ear.hear(1.5, sine(hertz, GENERATE(0.9, 0.03)));
    for (const Level level : {Overall, Bass, Mid, Treble}) {
        CAPTURE(hertz, level);
        CHECK(ear.level(level) == Approx(level == band || level == Overall ? 0.7 : 0).margin(0.1));
    }
}

TEST_CASE("silence is not turned up, however long it lasts") {
    Listening ear;
    ear.hear(20, noise(-66));
    CHECK(ear.analyser.reading().levels == decltype(SoundReading::levels){});
    CHECK(std::ranges::max(ear.analyser.reading().sound.spectrum[0]) < 0.05);
    CHECK(ear.onsets.empty());
}

TEST_CASE("a loud room pins no band, and has no tempo and hardly an onset") {
    Listening ear;
    ear.hear(3, noise(-10));
    ear.onsets.clear();
    ear.hear(12, noise(-10));
    for (const Level level : {Overall, Bass, Mid, Treble}) {
        CHECK(ear.means.at(level) == Approx(0.6).margin(0.15));
    }
    CHECK(ear.onsets.size() <= 3);
    CHECK(ear.bpm == 0);
}

TEST_CASE("after a loud passage, a quiet one is first low and then turned up") {
    Listening ear;
    ear.hear(1, sine(100, 0.8));
    ear.hear(0.5, sine(100, 0.08));
    CHECK(ear.level(Bass) < 0.15);
    ear.hear(15, sine(100, 0.08));
    CHECK(ear.level(Bass) == Approx(0.7).margin(0.05));
}

TEST_CASE("a held low note is one onset, even with sharp edges") {
    Listening ear;
    ear.hear(3, [](double time) { return std::fmod(41.2 * time, 1) - 0.5; });
    CHECK(ear.onsets.size() == 1);
}

TEST_CASE("the beat is 1 at an onset, and below a half by the next sixteenth at 170 bpm") {
    Listening ear;
    ear.hear(0.005, claps(1));
    CHECK(ear.level(Beat) == 1);
    ear.hear(15.0 / 170 - 0.01, claps(1));
    CHECK(ear.level(Beat) < 0.5);
    CHECK(ear.level(Beat) > 0);
}

TEST_CASE("the tempo and its beats are found, and follow a change") {
    Listening ear;
    for (const double bpm : {97, 133}) {
        ear.hear(13, claps(60 / bpm));
        CHECK(ear.bpm == Approx(bpm).epsilon(0.003));
        CHECK(std::abs(std::remainder(ear.beat, 60 / bpm)) < 0.015);
    }
}

TEST_CASE("samples that are no numbers leave no trace") {
    Listening ear;
    ear.hear(0.1, [](double time) { return time < 0.05 ? NAN : INFINITY; });
    ear.hear(6, sine(100, 0.9));
    CHECK(ear.level(Bass) == Approx(0.7).margin(0.1));
    CHECK(std::ranges::max(ear.analyser.reading().sound.wave[0]) > 0.3);
}

}  // namespace
}  // namespace vitrine
