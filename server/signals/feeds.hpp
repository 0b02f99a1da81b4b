#pragma once

#include "broker/broker.hpp"
#include "signals/feed.hpp"
#include "signals/feed_filler.hpp"

namespace vitrine {

/// The feeds, by the names of their signals. They are kept in feeds.json, which only the server's
/// user can read. Any thread may call it, and failures throw a Problem.
class Feeds {
public:
    static constexpr std::size_t max_feeds = 64;

    Feeds(DataFolder& folder, SignalStore& signals, Broker& broker, ChangeFeed& changes);

    /// As the API gives them, which is without their headers.
    Json json() const;
    Json json(const std::string& name) const;

    /// Says whether it is new. Headers that are left out stay, unless the origin changes.
    bool put(const std::string& name, const Json& body);
    /// Its signal keeps the last value.
    void remove(const std::string& name);

private:
    using Settings = std::map<std::string, Feed>;

    void save(const Settings& settings);
    /// Makes these the settings, of which only the one named has changed.
    void restart(const std::string& name, Settings settings);
    std::unique_ptr<FeedFiller> start(const std::string& name) const;
    Json entry_json(const std::string& name) const;

    DataFolder& folder_;
    SignalStore& signals_;
    Broker& broker_;
    ChangeFeed& changes_;
    std::mutex changing_;       ///< makes changes take turns
    mutable std::mutex mutex_;  ///< guards the rest; a writer holds both
    Settings settings_;
    std::map<std::string, std::unique_ptr<FeedFiller>> fillers_;
};

}  // namespace vitrine
