#pragma once

// All that the program sees of vitrine-mqtt.so: one connection to an MQTT 5 broker.

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace vitrine {

struct MqttAddress {
    std::string host;
    int port = 0;
    bool tls = false;
    std::string user;
    std::string password;
    std::string ca_file;  ///< empty for the system's authorities
};

/// Good for the call that it is given to.
struct MqttMessage {
    std::string_view topic;
    std::string_view payload;
    bool retained = false;  ///< the broker had it stored
};

struct MqttSettings {
    MqttAddress address;
    std::string client_id;
    std::string will_topic;
    std::string will_payload;
    // These are called from within `work`.
    std::function<void()> on_accepted;
    std::function<void(std::uint32_t subscription, const MqttMessage&)> on_message;
    std::function<void(int message, const char* reason)> on_refused;
};

enum class MqttDelivery {
    Plain,      ///< QoS 0
    Confirmed,  ///< QoS 1, so that a refusal is heard of
    Retained,   ///< the same, and the broker keeps it
};

/// What a subscription gets of the messages that are published as retained.
enum class MqttStored {
    Wanted,
    Unwanted,  ///< only those that are published from now on, and none that just clears one
};

/// One thread calls `work`; any may call the rest. It never connects again by itself.
class MqttConnection {
public:
    virtual ~MqttConnection() = default;

    /// Sends and receives, and waits that long at most. Throws std::runtime_error with the reason
    /// once the connection has ended.
    virtual void work(double seconds) = 0;
    /// The message's number, or 0 if it cannot be sent.
    virtual int publish(const std::string& topic, std::string_view payload, MqttDelivery how) = 0;
    /// `id` comes back with each message, so that overlapping filters can be told apart.
    virtual void subscribe(const std::string& filter, std::uint32_t id, MqttStored stored) = 0;
    virtual void unsubscribe(const std::string& filter) = 0;
};

class MqttLibrary {
public:
    /// Looks the host up, and begins to connect. Throws std::runtime_error.
    virtual std::unique_ptr<MqttConnection> connect(const MqttSettings& settings) const = 0;
    virtual bool is_filter(const std::string& text) const = 0;

protected:
    ~MqttLibrary() = default;
};

}  // namespace vitrine

/// The module's one symbol. The library lasts as long as the process.
extern "C" __attribute__((visibility("default"))) const vitrine::MqttLibrary* vitrine_mqtt();
