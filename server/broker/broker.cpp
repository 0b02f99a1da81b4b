#include "broker/broker.hpp"

#include <spdlog/spdlog.h>

#include "base/clock.hpp"
#include "base/json.hpp"
#include "base/periodic_task.hpp"
#include "base/problem.hpp"
#include "broker/address.hpp"
#include "modules/load.hpp"

namespace vitrine {
namespace {

// Together these two have a broker that returns found within about two seconds.
constexpr double connecting_seconds = 5;
constexpr double reconnect_pause_seconds = 0.5;
constexpr std::size_t topics_remembered = 64;
constexpr double refusal_repeat_seconds = 3600;
/// MQTT's limit, less the bit that the module takes.
constexpr std::uint32_t max_subscription_id = (1U << 27) - 1;

const MqttLibrary& mqtt_library() {
    return *module_function<decltype(vitrine_mqtt)>("mqtt", "vitrine_mqtt")();
}

}  // namespace

Broker::Broker(std::optional<MqttAddress> address, ChangeFeed& changes)
    : address_(std::move(address)),
      changes_(changes),
      error_(address_ ? "it has not answered yet" : "the server was started without --mqtt") {}

void Broker::start(std::string client_id, std::string will_topic, std::string will_payload) {
    if (!address_) return;
    MqttSettings settings{*address_,
                          std::move(client_id),
                          std::move(will_topic),
                          std::move(will_payload),
                          std::bind_front(&Broker::hear_accepted, this),
                          std::bind_front(&Broker::hear_message, this),
                          std::bind_front(&Broker::hear_refusal, this)};
    thread_ = std::jthread([this, settings](const std::stop_token& stop) { run(settings, stop); });
}

void Broker::require_address(std::string_view needing) const {
    if (address_) return;
    throw Problem(Cause::Conflict,
                  fmt::format("{} needs a broker; start the server with --mqtt", needing));
}

void Broker::check_filter(const std::string& filter, std::string_view field) {
    if (mqtt_library().is_filter(filter)) return;
    throw Problem(Cause::WrongValue,
                  fmt::format("{} must be an MQTT topic, in which + stands for one whole level and "
                              "# for the rest, not {}",
                              field, quote(filter)));
}

std::string Broker::url() const {
    return address_ ? mqtt_url(*address_) : "";
}

std::string Broker::error() const {
    const std::lock_guard lock(mutex_);
    return error_;
}

void Broker::run(const MqttSettings& settings, const std::stop_token& stop) {
    do {
        try {
            const std::shared_ptr<MqttConnection> made = mqtt_library().connect(settings);
            std::unique_lock lock(mutex_);
            connection_ = made;
            lock.unlock();
            for (const double began = monotonic_now(); !stop.stop_requested();) {
                made->work(0.2);
                if (session_ == 0 && monotonic_now() > began + connecting_seconds)
                    throw std::runtime_error("it does not answer");
            }
        } catch (const std::exception& error) {
            report(error.what());
        }
        session_ = 0;
        const std::lock_guard lock(mutex_);
        connection_.reset();
    } while (sleep_until(monotonic_now() + reconnect_pause_seconds, stop));
}

void Broker::report(const std::string& error) {
    std::unique_lock lock(mutex_);
    if (std::exchange(error_, error) == error) return;
    lock.unlock();
    changes_.announce(Topic::Fleet);
    changes_.announce(Topic::Feeds);
    if (error.empty()) return spdlog::info("connected to the broker at {}", url());
    const std::lock_guard turn(filters_mutex_);
    if (complaints_.take(monotonic_now())) spdlog::warn("the broker at {}: {}", url(), error);
}

void Broker::hear_accepted() {
    {
        const std::scoped_lock locks(filters_mutex_, mutex_);
        for (const auto& [text, filter] : filters_) {
            connection_->subscribe(text, filter.id, filter.stored);
        }
        session_ = ++sessions_;
    }
    report("");
}

void Broker::hear_message(std::uint32_t id, const MqttMessage& message) {
    const std::lock_guard turn(filters_mutex_);
    const auto filter =
        std::ranges::find(filters_, id, [](const auto& each) { return each.second.id; });
    if (filter == filters_.end()) return;
    for (const auto& [key, handler] : filter->second.handlers) {
        try {
            if (message.payload.size() > max_mqtt_bytes)
                throw Problem(Cause::TooLarge,
                              fmt::format("it is over {} MiB", max_mqtt_bytes >> 20));
            handler(message);
        } catch (const std::exception& error) {
            if (complaints_.take(monotonic_now()))
                spdlog::warn("refused a message on {}: {}", quote(message.topic), error.what());
        }
    }
}

void Broker::hear_refusal(int number, const char* reason) {
    const std::lock_guard lock(mutex_);
    const auto sent = std::ranges::find(recent_, number, &std::pair<int, std::string>::first);
    if (sent == recent_.end()) return;
    const double now = monotonic_now();
    std::erase_if(refused_,
                  [now](const auto& each) { return now - each.second > refusal_repeat_seconds; });
    if (refused_.size() == topics_remembered || !refused_.emplace(sent->second, now).second) return;
    spdlog::warn("the broker takes no message on {}: {}; see its ACL", sent->second, reason);
}

bool Broker::publish(const std::string& topic, std::string_view payload, MqttDelivery how) {
    const std::lock_guard lock(mutex_);
    const int number = session_ != 0 && connection_ ? connection_->publish(topic, payload, how) : 0;
    if (number != 0 && how != MqttDelivery::Plain) recent_.emplace_front(number, topic);
    if (recent_.size() > topics_remembered) recent_.pop_back();
    return number != 0;
}

Broker::Subscription Broker::subscribe(const std::string& filter, Handler handler,
                                       MqttStored stored) {
    const Subscription key = std::make_shared<char>();
    const std::scoped_lock locks(filters_mutex_, mutex_);
    const auto [entry, is_new] = filters_.try_emplace(filter);
    if (is_new) entry->second = {last_id_ = last_id_ % max_subscription_id + 1, stored};
    entry->second.handlers[key.get()] = std::move(handler);
    // For one that is there already, this has what is stored sent again.
    if (session_ != 0 && connection_)
        connection_->subscribe(filter, entry->second.id, entry->second.stored);
    return {key.get(), [this, filter, key](void*) { unsubscribe(filter, key.get()); }};
}

void Broker::unsubscribe(const std::string& filter, const void* key) {
    const std::scoped_lock locks(filters_mutex_, mutex_);
    auto& handlers = filters_.at(filter).handlers;
    handlers.erase(key);
    if (!handlers.empty()) return;
    filters_.erase(filter);
    if (session_ != 0 && connection_) connection_->unsubscribe(filter);
}

}  // namespace vitrine
