#pragma once

#include <thread>

#include "signals/feed.hpp"
#include "signals/feed_filler.hpp"

namespace vitrine {

/// The scheme, host and port of a feed's address. Throws a Problem if it cannot be polled.
std::string feed_origin(const std::string& url);

/// Fills a signal from a web address, on a thread of its own so that it waits for no other.
class FeedPoller final : public FeedFiller {
public:
    FeedPoller(std::string name, Feed feed, SignalStore& signals, ChangeFeed& changes);

private:
    void run(const std::stop_token& stop);

    const Feed feed_;
    std::jthread thread_;
};

}  // namespace vitrine
