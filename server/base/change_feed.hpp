#pragma once

#include <array>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <stop_token>

namespace vitrine {

/// Those with a name are the API's events. `Scene` is any change that the renderer must be sent.
enum class Topic {
    Show,
    Effects,
    Status,
    Log,
    Images,
    Presets,
    Playlist,
    Playlists,
    History,
    Schedule,
    Guests,
    Fonts,
    Sources,
    Screens,
    Signals,
    Tempo,
    Audio,
    Feeds,
    Midi,
    Fleet,
    Scene
};
inline constexpr std::array topic_names{"show",    "effects",  "status",    "log",     "images",
                                        "presets", "playlist", "playlists", "history", "schedule",
                                        "guests",  "fonts",    "sources",   "screens", "signals",
                                        "tempo",   "audio",    "feeds",     "midi",    "fleet"};

/// Tells listeners that something has changed, not what: each then reads the newest for itself, so
/// a slow one holds up nobody and builds no backlog. It may be called under any lock.
class ChangeFeed {
public:
    /// How often each topic has changed, counting its first state as one.
    using Editions = std::array<std::uint64_t, static_cast<std::size_t>(Topic::Scene) + 1>;

    ChangeFeed() { editions_.fill(1); }

    void announce(Topic topic) {
        const std::lock_guard lock(mutex_);
        ++editions_.at(static_cast<std::size_t>(topic));
        news_.notify_all();
    }

    std::uint64_t edition(Topic topic) const {
        const std::lock_guard lock(mutex_);
        return editions_.at(static_cast<std::size_t>(topic));
    }

    /// Waits a second at most for editions other than these.
    Editions wait(const Editions& seen, const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        news_.wait_for(lock, stop, std::chrono::seconds(1), [&] { return editions_ != seen; });
        return editions_;
    }

private:
    mutable std::mutex mutex_;
    std::condition_variable_any news_;
    Editions editions_{};
};

}  // namespace vitrine
