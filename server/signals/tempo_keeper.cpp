#include "signals/tempo_keeper.hpp"

#include <nlohmann/json.hpp>

#include "base/clock.hpp"

namespace vitrine {
namespace {

constexpr std::array<std::string_view, 3> tempo_sources{"none", "audio", "midi"};
/// A longer pause begins a new series of taps.
constexpr double longest_tap_seconds = 60 / min_bpm;

void read_tempo(const Json& body, double& bpm, TempoSource& follow) {
    expect_object(body, "the tempo", {"bpm", "follow", "beats"});
    if (const Json* given = member(body, "bpm")) bpm = read_number(*given, "bpm", min_bpm, max_bpm);
    if (const Json* given = member(body, "follow")) {
        const auto* found = std::ranges::find(tempo_sources, read_string(*given, "follow"));
        if (found == tempo_sources.end()) refuse("follow", "one of none, audio, midi", *given);
        follow = static_cast<TempoSource>(found - tempo_sources.begin());
    }
}

}  // namespace

TempoKeeper::TempoKeeper(DataFolder& folder, LiveShow& live, ChangeFeed& changes)
    : folder_(folder), live_(live), changes_(changes) {
    folder_.load("tempo.json", [this](const Json& json) {
        double bpm = Tempo().bpm;
        TempoSource follow = follow_;
        read_tempo(json, bpm, follow);
        follow_ = follow;
        set(bpm, std::nullopt);
    });
}

Json TempoKeeper::json() const {
    const std::shared_ptr<const Show> show = live_.snapshot().show;
    return {{"bpm", plain_number(std::round(show->tempo.bpm * 100) / 100)},
            {"follow", tempo_sources.at(static_cast<std::size_t>(follow_.load()))},
            {"beats", show->tempo.beats_at(show->output, monotonic_now())}};
}

void TempoKeeper::patch(const Json& body) {
    live_.require_own_show();
    const std::lock_guard turn(saving_);
    double bpm = live_.snapshot().show->tempo.bpm;
    TempoSource follow = follow_;
    read_tempo(body, bpm, follow);
    save(bpm, follow);
    follow_ = follow;
    set(bpm, std::nullopt);
}

void TempoKeeper::tap() {
    constexpr std::size_t taps_averaged = 8;
    live_.require_own_show();
    const double now = monotonic_now();
    std::unique_lock lock(mutex_);
    if (!taps_.empty() && now - taps_.back() > longest_tap_seconds) taps_.clear();
    taps_.push_back(now);
    if (taps_.size() > taps_averaged) taps_.pop_front();
    // Whoever taps has a better ear than the source.
    follow_ = TempoSource::None;
    const auto gaps = static_cast<double>(taps_.size() - 1);
    const double seconds = now - taps_.front();
    lock.unlock();
    set(gaps > 0 ? 60 * gaps / seconds : live_.snapshot().show->tempo.bpm, now);
}

void TempoKeeper::hear(TempoSource source, double bpm, double beat_instant) {
    if (source == follow_ && !live_.following()) set(bpm, beat_instant);
}

void TempoKeeper::tick(double now) {
    std::unique_lock lock(mutex_);
    if (taps_.empty() || now - taps_.back() <= longest_tap_seconds) return;
    taps_.clear();
    lock.unlock();
    const std::lock_guard turn(saving_);
    save(live_.snapshot().show->tempo.bpm, follow_);
}

void TempoKeeper::set(double bpm, std::optional<double> beat_instant) {
    live_.change(Author::Machine, [&](Show& show, Context& context) {
        show.tempo = show.tempo.at_rate(std::clamp(bpm, min_bpm, max_bpm), beat_instant,
                                        show.output, context.now);
    });
    changes_.announce(Topic::Tempo);
}

void TempoKeeper::save(double bpm, TempoSource follow) {
    folder_.save("tempo.json", {{"bpm", plain_number(bpm)},
                                {"follow", tempo_sources.at(static_cast<std::size_t>(follow))}});
}

}  // namespace vitrine
