#pragma once

#include <atomic>
#include <deque>
#include <map>
#include <optional>
#include <thread>

#include "base/change_feed.hpp"
#include "base/rate_limit.hpp"
#include "mqtt/connection.hpp"

namespace vitrine {

/// Longer messages are logged and passed over.
inline constexpr std::size_t max_mqtt_bytes = std::size_t{4} << 20;

/// The server's one connection to an MQTT broker, made again whenever it is lost. With no address
/// it does nothing, and loads nothing. Any thread may call it.
class Broker {
public:
    /// Runs on the broker's thread, and must neither wait nor subscribe. What it throws is logged.
    using Handler = std::function<void(const MqttMessage&)>;
    /// Once the last copy is gone, its handler is not running and will not run again.
    using Subscription = std::shared_ptr<void>;

    Broker(std::optional<MqttAddress> address, ChangeFeed& changes);

    /// Connects from now on. The will is retained.
    void start(std::string client_id, std::string will_topic, std::string will_payload);

    /// Throws a Problem (Conflict) that begins with `needing`, if there is no address.
    void require_address(std::string_view needing) const;
    /// Throws a Problem (WrongValue) that names `field`, unless it can be subscribed to.
    static void check_filter(const std::string& filter, std::string_view field);

    /// Empty if there is no address.
    std::string url() const;
    /// Why there is no connection; empty while there is one.
    std::string error() const;
    /// A new number for each connection, and 0 between them. The broker may have forgotten
    /// whatever was published under another.
    std::uint64_t session() const { return session_; }

    /// False if there is no connection: nothing is kept for later.
    bool publish(const std::string& topic, std::string_view payload, MqttDelivery how);
    /// It holds across connections.
    [[nodiscard]] Subscription subscribe(const std::string& filter, Handler handler,
                                         MqttStored stored = MqttStored::Wanted);

private:
    struct Filter {
        std::uint32_t id = 0;
        MqttStored stored = MqttStored::Wanted;
        std::map<const void*, Handler> handlers;
    };

    void run(const MqttSettings& settings, const std::stop_token& stop);
    void hear_accepted();
    void hear_message(std::uint32_t id, const MqttMessage& message);
    void hear_refusal(int number, const char* reason);
    void unsubscribe(const std::string& filter, const void* key);
    void report(const std::string& error);

    const std::optional<MqttAddress> address_;
    ChangeFeed& changes_;
    std::atomic<std::uint64_t> session_ = 0;

    std::mutex filters_mutex_;  ///< guards these four, and is held while a handler runs
    std::map<std::string, Filter> filters_;
    std::uint32_t last_id_ = 0;
    std::uint64_t sessions_ = 0;
    RateLimit complaints_{0.5, 10};

    mutable std::mutex mutex_;  ///< guards the rest
    std::shared_ptr<MqttConnection> connection_;
    std::deque<std::pair<int, std::string>>
        recent_;                             ///< the topics of the last messages, by number
    std::map<std::string, double> refused_;  ///< when each topic's refusal was logged
    std::string error_;
    std::jthread thread_;
};

}  // namespace vitrine
