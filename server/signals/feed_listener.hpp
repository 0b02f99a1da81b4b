#pragma once

#include "broker/broker.hpp"
#include "signals/feed.hpp"
#include "signals/feed_filler.hpp"

namespace vitrine {

/// Fills a signal from an MQTT topic, beginning with its retained message.
class FeedListener final : public FeedFiller {
public:
    FeedListener(std::string name, const Feed& feed, Broker& broker, SignalStore& signals,
                 ChangeFeed& changes);

    std::string error() const override;

private:
    void hear(const MqttMessage& message);

    const std::string pointer_;
    const Broker& broker_;
    Broker::Subscription subscription_;
};

}  // namespace vitrine
