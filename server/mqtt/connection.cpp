#include "mqtt/connection.hpp"

#include <mosquitto.h>
#include <mqtt_protocol.h>
#include <poll.h>

#include <stdexcept>

namespace vitrine {
namespace {

/// The least that libmosquitto allows.
constexpr int keep_alive_seconds = 5;

class MosquittoConnection final : public MqttConnection {
public:
    explicit MosquittoConnection(MqttSettings settings)
        : settings_(std::move(settings)),
          client_(mosquitto_new(settings_.client_id.c_str(), true, this), mosquitto_destroy) {
        if (!client_) throw std::runtime_error("libmosquitto cannot start");
        mosquitto* client = client_.get();
        const MqttAddress& to = settings_.address;
        mosquitto_threaded_set(client, true);
        mosquitto_int_option(client, MOSQ_OPT_PROTOCOL_VERSION, MQTT_PROTOCOL_V5);
        mosquitto_int_option(client, MOSQ_OPT_TCP_NODELAY, 1);
        set_callbacks();
        require(mosquitto_will_set(client, settings_.will_topic.c_str(),
                                   static_cast<int>(settings_.will_payload.size()),
                                   settings_.will_payload.data(), 1, true));
        if (!to.user.empty()) {
            require(mosquitto_username_pw_set(client, to.user.c_str(),
                                              to.password.empty() ? nullptr : to.password.c_str()));
        }
        if (to.tls && to.ca_file.empty()) {
            require(mosquitto_int_option(client, MOSQ_OPT_TLS_USE_OS_CERTS, 1));
        } else if (to.tls && mosquitto_tls_set(client, to.ca_file.c_str(), nullptr, nullptr,
                                               nullptr, nullptr) != MOSQ_ERR_SUCCESS) {
            throw std::runtime_error("cannot read " + to.ca_file);
        }
        require(mosquitto_connect_async(client, to.host.c_str(), to.port, keep_alive_seconds));
    }

    void work(double seconds) override {
        require(mosquitto_loop(client_.get(), static_cast<int>(seconds * 1000), 1));
        // libmosquitto 2.0 goes on with a TLS handshake whose socket is dead, without a pause.
        pollfd socket{mosquitto_socket(client_.get()), 0, 0};
        if (!accepted_ && poll(&socket, 1, 0) != 0) require(MOSQ_ERR_CONN_LOST);
    }

    int publish(const std::string& topic, std::string_view payload, MqttDelivery how) override {
        int number = 0;
        const int result = mosquitto_publish(
            client_.get(), &number, topic.c_str(), static_cast<int>(payload.size()), payload.data(),
            how == MqttDelivery::Plain ? 0 : 1, how == MqttDelivery::Retained);
        return result == MOSQ_ERR_SUCCESS ? number : 0;
    }

    void subscribe(const std::string& filter, std::uint32_t id, MqttStored stored) override {
        // The lowest bit of the identifier tells `receive` which kind it is.
        const bool fresh_only = stored == MqttStored::Unwanted;
        mosquitto_property* properties = nullptr;
        mosquitto_property_add_varint(&properties, MQTT_PROP_SUBSCRIPTION_IDENTIFIER,
                                      id * 2 + (fresh_only ? 1 : 0));
        const int options =
            fresh_only ? MQTT_SUB_OPT_SEND_RETAIN_NEVER | MQTT_SUB_OPT_RETAIN_AS_PUBLISHED : 0;
        mosquitto_subscribe_v5(client_.get(), nullptr, filter.c_str(), 0, options, properties);
        mosquitto_property_free_all(&properties);
    }

    void unsubscribe(const std::string& filter) override {
        mosquitto_unsubscribe(client_.get(), nullptr, filter.c_str());
    }

private:
    static MosquittoConnection& of(void* self) { return *static_cast<MosquittoConnection*>(self); }

    void set_callbacks() {
        using Properties = const mosquitto_property*;
        mosquitto* client = client_.get();
        mosquitto_connect_v5_callback_set(
            client, [](mosquitto*, void* self, int code, int, Properties) { of(self).hear(code); });
        mosquitto_message_v5_callback_set(
            client, [](mosquitto*, void* self, const mosquitto_message* message, Properties with) {
                of(self).receive(*message, with);
            });
        mosquitto_publish_v5_callback_set(
            client, [](mosquitto*, void* self, int number, int code, Properties) {
                if (code >= MQTT_RC_UNSPECIFIED)
                    of(self).settings_.on_refused(number, mosquitto_reason_string(code));
            });
        // Only the log tells what was wrong with a certificate.
        mosquitto_log_callback_set(client, [](mosquitto*, void* self, int level, const char* text) {
            if (level == MOSQ_LOG_ERR && of(self).reason_.empty()) of(self).reason_ = text;
        });
    }

    void hear(int code) {
        accepted_ = code == MQTT_RC_SUCCESS;
        if (accepted_) return settings_.on_accepted();
        if (code == MQTT_RC_NOT_AUTHORIZED || code == MQTT_RC_BAD_USERNAME_OR_PASSWORD) {
            reason_ = "it refuses the user or the password";
        } else if (code == MQTT_RC_UNSUPPORTED_PROTOCOL_VERSION) {
            reason_ = "it does not speak MQTT 5";
        } else {
            reason_ = mosquitto_reason_string(code);
        }
    }

    void receive(const mosquitto_message& raw, const mosquitto_property* properties) const {
        const std::string_view payload(static_cast<const char*>(raw.payload), raw.payloadlen);
        std::uint32_t id = 0;
        for (bool skip = false; (properties = mosquitto_property_read_varint(
                                     properties, MQTT_PROP_SUBSCRIPTION_IDENTIFIER, &id, skip));
             skip = true) {
            const bool fresh_only = id % 2 != 0;
            if (fresh_only && raw.retain && payload.empty()) continue;
            settings_.on_message(id / 2, {raw.topic, payload, raw.retain && !fresh_only});
        }
    }

    void require(int result) const {
        if (result == MOSQ_ERR_SUCCESS) return;
        if (!reason_.empty()) throw std::runtime_error(reason_);
        if (result == MOSQ_ERR_EAI) throw std::runtime_error("its name is not known");
        if (result == MOSQ_ERR_KEEPALIVE) throw std::runtime_error("it does not answer");
        if (result == MOSQ_ERR_CONN_LOST || result == MOSQ_ERR_NO_CONN)
            throw std::runtime_error("the connection was closed");
        throw std::runtime_error(mosquitto_strerror(result));
    }

    const MqttSettings settings_;
    bool accepted_ = false;
    std::string reason_;
    /// It goes without a goodbye, so the broker publishes the will.
    std::unique_ptr<mosquitto, decltype(&mosquitto_destroy)> client_;
};

class MosquittoLibrary final : public MqttLibrary {
public:
    MosquittoLibrary() { mosquitto_lib_init(); }

    std::unique_ptr<MqttConnection> connect(const MqttSettings& settings) const override {
        return std::make_unique<MosquittoConnection>(settings);
    }

    bool is_filter(const std::string& text) const override {
        const int length = static_cast<int>(text.size());
        return length > 0 && mosquitto_validate_utf8(text.data(), length) == MOSQ_ERR_SUCCESS &&
               mosquitto_sub_topic_check(text.c_str()) == MOSQ_ERR_SUCCESS;
    }
};

}  // namespace
}  // namespace vitrine

const vitrine::MqttLibrary* vitrine_mqtt() {
    static const vitrine::MosquittoLibrary library;
    return &library;
}
