#pragma once

#include <thread>

#include "signals/feed.hpp"
#include "signals/signal_store.hpp"

namespace vitrine {

/// The scheme, host and port of a feed's address. Throws a Problem if it cannot be polled.
std::string feed_origin(const std::string& url);

/// Fills one signal, on a thread of its own so that it waits for no other, until it is destroyed.
class FeedPoller {
public:
    FeedPoller(std::string name, Feed feed, SignalStore& signals, ChangeFeed& changes);

    /// Why the last try failed; empty if it did not.
    std::string error() const;

private:
    void run(const std::stop_token& stop);
    void report(const std::string& error);

    const std::string name_;
    const Feed feed_;
    SignalStore& signals_;
    ChangeFeed& changes_;
    mutable std::mutex mutex_;  ///< guards error_
    std::string error_;
    std::jthread thread_;
};

}  // namespace vitrine
