#include <cmath>
#include <numbers>

#include "catch.hpp"
#include "plugin_with_signals.hpp"

using namespace vitrine;

namespace {

struct ListeningSpectrum : PluginWithSignals {
    static constexpr int width = 600;
    static constexpr int height = 400;
    static constexpr int bands = 20;

    ListeningSpectrum() : PluginWithSignals("spectrum") {
        params = {{"bands", double{bands}}, {"peaks", false}};
        hear_silence();
    }
    Sound& hear_silence(double sample_rate = 48000) {
        return signals.heard.emplace(Sound{.instant = signals.instant, .sample_rate = sample_rate});
    }

    /// The row of each bar's top. The bars are spread over 92% of the width.
    std::vector<int> tops(bool seek = true) {
        const DrawnPixels drawn = draw(width, height, seek);
        std::vector<int> rows;
        for (int band = 0; band < bands; ++band) {
            const int x = width * (0.04 + 0.92 * (band + 0.5) / bands);
            int y = height - 1;
            while (y > 0 && drawn.at(x, y)[3] < 128)
                --y;
            rows.push_back(y);
        }
        return rows;
    }
};

}  // namespace

TEST_CASE("a tone lifts the spectrum's bar of its pitch, from either channel, and no other") {
    const auto [hz, rate, channel] =
        GENERATE(table<double, double, int>({{930, 48000, 0}, {930, 22050, 1}, {7500, 44100, 1}}));
    ListeningSpectrum spectrum;
    const std::vector<int> resting = spectrum.tops();
    Sound& sound = spectrum.hear_silence(rate);
    sound.spectrum[channel][std::lround(hz / (rate / 2) * Sound::size)] = 0.3F;
    const int band = spectrum.bands * std::log(hz / 40) / std::log(16000 / 40);
    const std::vector<int> tops = spectrum.tops();
    for (int i = 0; i < spectrum.bands; ++i) {
        CHECK((i == band ? tops[i] > resting[i] + 50 : tops[i] == resting[i]));
    }
}

TEST_CASE("the spectrum of pink noise is level, and sinks by its time constant") {
    ListeningSpectrum spectrum;
    const int floor = spectrum.tops()[0];
    Sound& sound = spectrum.hear_silence();
    for (std::size_t bin = 1; bin < Sound::size; ++bin) {
        // Power falls as 1/f, and a spectrum holds its fourth root.
        sound.spectrum[0][bin] = 0.4 * std::pow(bin * 24000.0 / Sound::size / 250, -0.25);
    }
    const std::vector<int> tops = spectrum.tops();
    const double length = tops[12] - floor;
    CHECK(length > 80);
    for (int i = 7; i < spectrum.bands; ++i) {
        CHECK(tops[i] - floor == Approx(length).epsilon(0.05));
    }

    // The input stops, and its last moment stays in the host.
    spectrum.params["fall"] = 1.0;
    spectrum.signals.instant += 1;
    CHECK(spectrum.tops(false)[12] - floor == Approx(length / std::numbers::e).margin(1.5));
}

TEST_CASE("the spectrum's ring holds the wave, which stands still for a steady note") {
    ListeningSpectrum spectrum;
    spectrum.params["shape"] = std::string("ring");
    const auto with_phase = [&](int shift, double amplitude) {
        for (auto& channel : spectrum.hear_silence().wave) {
            for (std::size_t i = 0; i < Sound::size; ++i) {
                channel[i] = amplitude * std::sin(2 * std::numbers::pi * ((i + shift) % 128) / 128);
            }
        }
        return spectrum.draw(200, 200);
    };
    CHECK(with_phase(0, 0.8).same_as(with_phase(37, 0.8)));
    CHECK_FALSE(with_phase(0, 0.8).same_as(with_phase(0, 0.4)));
}
