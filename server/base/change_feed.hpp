#pragma once

#include <array>
#include <condition_variable>
#include <cstdint>
#include <mutex>

namespace vitrine {

enum class Topic { Show, Effects, Status, Log, Images, Presets, Playlist, Schedule, Guests };
inline constexpr std::array topic_names{"show",    "effects",  "status",   "log",   "images",
                                        "presets", "playlist", "schedule", "guests"};

/// Tells listeners that something has changed, not what: each then reads the newest for itself, so
/// a slow one holds up nobody and builds no backlog.
class ChangeFeed {
public:
    /// How often each topic has changed.
    using Editions = std::array<std::uint64_t, topic_names.size()>;

    void announce(Topic topic) {
        const std::lock_guard lock(mutex_);
        ++editions_.at(static_cast<std::size_t>(topic));
        news_.notify_all();
    }

    /// Waits a second at most for editions other than these.
    Editions wait(const Editions& seen, const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        news_.wait_for(lock, stop, std::chrono::seconds(1), [&] { return editions_ != seen; });
        return editions_;
    }

private:
    std::mutex mutex_;
    std::condition_variable_any news_;
    Editions editions_{1, 1, 1, 1, 1, 1, 1, 1, 1};
};

}  // namespace vitrine
