#pragma once

#include <cstdint>
#include <memory>

#include "base/change_feed.hpp"
#include "base/json.hpp"

namespace vitrine {

/// Keeps the latest lines of the log for the panel. A logger's name is an effect's id, or that, a
/// slash and a parameter's. Make it before any other thread starts, and destroy it after they end.
class RecentLog {
public:
    explicit RecentLog(ChangeFeed& changes);
    RecentLog(const RecentLog&) = delete;
    RecentLog& operator=(const RecentLog&) = delete;
    ~RecentLog();

    /// The entries with an id above `after`, the oldest first.
    Json entries(std::uint64_t after = 0) const;
    std::uint64_t errors() const;

private:
    class Sink;
    std::shared_ptr<Sink> sink_;
};

}  // namespace vitrine
