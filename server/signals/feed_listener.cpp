#include "signals/feed_listener.hpp"

#include <nlohmann/json.hpp>

namespace vitrine {

FeedListener::FeedListener(std::string name, const Feed& feed, Broker& broker, SignalStore& signals,
                           ChangeFeed& changes)
    : FeedFiller(std::move(name), signals, changes),
      pointer_(feed.pointer),
      broker_(broker),
      subscription_(broker.subscribe(feed.topic, std::bind_front(&FeedListener::hear, this))) {}

std::string FeedListener::error() const {
    const std::string away = broker_.error();
    return away.empty() ? FeedFiller::error() : "there is no broker: " + away;
}

void FeedListener::hear(const MqttMessage& message) {
    // That is how a retained message is cleared.
    if (message.payload.empty()) return;
    try {
        fill(pick_message_sample(message.payload, pointer_));
    } catch (const Problem& problem) {
        report(problem.what());
    }
}

}  // namespace vitrine
