#pragma once

#include "base/json.hpp"
#include "base/periodic_task.hpp"
#include "broker/broker.hpp"

namespace vitrine {

/// The displays on the broker, as they last described themselves. Any thread may call it.
class Roster {
public:
    static constexpr std::size_t max_displays = 2000;

    Roster(Broker& broker, ChangeFeed& changes);

    /// By name. All have the same keys, whatever was published.
    Json json() const;
    /// Throws a Problem (NotFound).
    Json json(const std::string& name) const;
    /// Fetched from the broker, so that only those who look are sent any. Throws a Problem.
    std::string thumbnail(const std::string& name, const std::stop_token& stop) const;

private:
    struct Display {
        bool online = false;
        std::shared_ptr<const Json> state;
    };

    void note(const MqttMessage& message, const std::function<void(Display&)>& change);
    Json entry_json(const std::string& name, const Display& display) const;

    Broker& broker_;
    std::atomic<bool> changed_ = false;
    mutable std::mutex mutex_;  ///< guards these two
    std::map<std::string, Display> displays_;
    std::uint64_t session_ = 0;
    std::vector<Broker::Subscription> subscriptions_;
    PeriodicTask announcing_;
};

}  // namespace vitrine
