#include "automation/insert_player.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "show/stored.hpp"

namespace vitrine {

std::string InsertPlayer::showing() const {
    const std::lock_guard lock(mutex_);
    return showing_;
}

void InsertPlayer::set_showing(const std::string& id) {
    playlist_.set_suspended(!id.empty());
    const std::lock_guard lock(mutex_);
    showing_ = id;
    changes_.announce(Topic::Schedule);
}

double InsertPlayer::tick(const std::vector<Insert>& inserts, double unix_time) {
    constexpr double watch_seconds = 0.1;
    constexpr double rest_seconds = 3600;
    const std::string shown = showing();
    const bool dark = live_.snapshot().show->output.blackout;
    const bool wanted = !dark && std::ranges::count(inserts, shown, &Insert::id) > 0;
    if (wanted && live_.inserting() && monotonic_now() < ends_)
        return std::min(watch_seconds, ends_ - monotonic_now());

    bool begun = false;
    while (!begun) {
        const std::optional<Insert> due = run_.take_due(inserts, unix_time, dark, local_offset);
        if (!due) break;
        begun = begin(*due);
    }
    if (begun) return 0;
    live_.end_insert(dark ? 0 : fade_seconds_);
    if (!showing().empty()) set_showing("");
    return run_.next().value_or(unix_time + rest_seconds) - unix_time;
}

bool InsertPlayer::begin(const Insert& insert) {
    constexpr double longest_fade_seconds = 0.5;
    const double fade_seconds = std::min(longest_fade_seconds, insert.seconds / 10);
    std::vector<std::string> lost;
    try {
        const Command recall =
            presets_.recall(insert.preset, {{"fade", fade_seconds}}, MissingEffects::Refuse, lost);
        const ShowSnapshot shown = live_.change(Author::Insert, [&](Show& show, Context& context) {
            show.pointer.down = show.pointer.present = false;
            recall(show, context);
        });
        const double began = monotonic_now();
        set_showing(insert.id);
        const double clip = insert.until_clip ? live_.longest_clip_seconds(shown) : 0;
        // A video that looped would show its start again while it fades out.
        fade_seconds_ = clip > 0 ? std::min(fade_seconds, clip / 10) : fade_seconds;
        ends_ = began + (clip > 0 ? clip - fade_seconds_ : insert.seconds);
        logged_errors_.erase(insert.preset);
        return true;
    } catch (const Problem& problem) {
        if (std::exchange(logged_errors_[insert.preset], problem.what()) != problem.what())
            spdlog::warn("the insert {} is skipped: {}", quote(insert.preset), problem.what());
        return false;
    }
}

void InsertPlayer::require_short_clip(const Insert& insert, const std::string& field) {
    if (!insert.until_clip || !presets_.exists(insert.preset)) return;
    ShowSnapshot trial = live_.snapshot();
    Show show;
    move_layers(show, read_preset(without_format(presets_.file(insert.preset))), {},
                {0, trial.library});
    trial.show = std::make_shared<Show>(std::move(show));
    if (const double clip = live_.longest_clip_seconds(trial); clip >= insert.every) {
        refuse(field + ".every", fmt::format("more than the {:.1f} s of its video", clip),
               plain_number(insert.every));
    }
}

}  // namespace vitrine
