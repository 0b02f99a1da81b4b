#include "remote/osc_listener.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <lo/lo.h>
#include <poll.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>
#include <span>
#include <thread>

#include "base/json.hpp"
#include "base/problem.hpp"
#include "base/rate_limit.hpp"
#include "base/wake_event.hpp"
#include "remote/http/socket.hpp"

namespace vitrine {
namespace {

/// The double with the same shortest decimal, so that a sender's 0.1 is within a range up to 0.1.
double as_written(float number) {
    std::array<char, 32> text{};
    double wide = number;
    std::from_chars(text.begin(), std::to_chars(text.begin(), text.end(), number).ptr, wide);
    return wide;
}

/// liblo aligns arguments to 4 bytes only, so they are copied out and not read through lo_arg.
template <typename Value>
Value osc_argument(const void* argument) {
    Value value{};
    std::memcpy(&value, argument, sizeof value);
    return value;
}

DeskValue osc_value(char type, const void* argument) {
    switch (type) {
        case LO_INT32: return static_cast<double>(osc_argument<std::int32_t>(argument));
        case LO_INT64: return static_cast<double>(osc_argument<std::int64_t>(argument));
        case LO_FLOAT: return as_written(osc_argument<float>(argument));
        case LO_DOUBLE: return osc_argument<double>(argument);
        case LO_STRING:
        case LO_SYMBOL: return std::string(static_cast<const char*>(argument));
        case LO_CHAR: return std::string(1, osc_argument<char>(argument));
        case LO_TRUE:
        case LO_INFINITUM: return true;
        case LO_FALSE: return false;
        default:
            throw Problem(
                Cause::WrongValue,
                fmt::format("type '{}' has no use here; send numbers, booleans or text", type));
    }
}

}  // namespace

class OscListener::Receiver {
public:
    Receiver(const std::string& host, int port, Callback callback)
        : socket_(http::bind_socket(host, port, SOCK_DGRAM, "--osc-")),
          callback_(std::move(callback)),
          thread_([this](const std::stop_token& stopping) { run(stopping); }) {}

    int port() const { return http::port_of(socket_); }

private:
    void run(const std::stop_token& stopping) {
        const std::stop_callback wake(stopping, [this] { wake_.set(); });
        std::vector<char> packet(0x10000);  // More than any datagram.
        while (!stopping.stop_requested()) {
            std::array<pollfd, 2> watched{{{socket_.get(), POLLIN}, {wake_.fd(), POLLIN}}};
            poll(watched.data(), watched.size(), -1);
            socklen_t size = sizeof sender_;
            const ssize_t count =
                recvfrom(socket_.get(), packet.data(), packet.size(), 0, sender(), &size);
            if (count >= 0) take_packet(std::span(packet).first(count), 0);
        }
    }

    /// liblo opens bundles only within a server of its own, which would listen on every interface
    /// and queue the future. A bundle is a name, a time tag, and packets that each follow a size.
    void take_packet(std::span<char> packet, int depth) {
        constexpr std::string_view bundle_name{"#bundle\0", 8};
        constexpr std::size_t bundle_head = 16;
        constexpr int deepest = 8;
        const std::string_view text(packet.data(), packet.size());
        if (!text.starts_with(bundle_name)) return take_message(packet);
        if (depth == deepest) return complain(text, "the bundles are nested too deeply");
        if (packet.size() < bundle_head) return complain(text, "the bundle is cut short");

        for (auto rest = packet.subspan(bundle_head); !rest.empty();) {
            if (rest.size() < 4) return complain(text, "the bundle is cut short");
            const std::size_t size = ntohl(osc_argument<std::uint32_t>(rest.data()));
            if (size > rest.size() - 4) return complain(text, "the bundle is cut short");
            take_packet(rest.subspan(4, size), depth + 1);
            rest = rest.subspan(4 + size);
        }
    }

    void take_message(std::span<char> packet) {
        const std::string_view text(packet.data(), packet.size());
        const std::unique_ptr<std::remove_pointer_t<lo_message>, void (*)(lo_message)> message(
            text.starts_with('/') ? lo_message_deserialise(packet.data(), packet.size(), nullptr)
                                  : nullptr,
            lo_message_free);
        if (!message) return complain(text, "this is no well-formed OSC message");
        try {
            callback_(packet.data(), values_of(message.get()));
        } catch (const std::exception& error) {
            complain(text, error.what());
        }
    }

    static std::vector<DeskValue> values_of(lo_message message) {
        const std::string_view types = lo_message_get_types(message);
        lo_arg** arguments = lo_message_get_argv(message);
        std::vector<DeskValue> values;
        for (std::size_t i = 0; i < types.size(); ++i) {
            if (types[i] == LO_NIL) continue;
            const double* number =
                std::get_if<double>(&values.emplace_back(osc_value(types[i], arguments[i])));
            if (number && !std::isfinite(*number)) {
                throw Problem(Cause::WrongValue, "a number must be finite");
            }
        }
        return values;
    }

    void complain(std::string_view packet, std::string_view why) {
        const std::chrono::duration<double> now =
            std::chrono::steady_clock::now().time_since_epoch();
        if (!complaints_.take(now.count())) {
            ++unreported_;
            return;
        }
        // The reason may hold the sender's text too.
        std::string reason(why);
        std::ranges::replace_if(
            reason, [](unsigned char c) { return std::iscntrl(c); }, ' ');
        spdlog::warn("OSC {} from {}: {}{}", quote(packet.substr(0, packet.find('\0'))),
                     http::address_text(*sender()), reason,
                     unreported_ ? fmt::format(" ({} more went unlogged)", unreported_) : "");
        unreported_ = 0;
    }

    sockaddr* sender() { return reinterpret_cast<sockaddr*>(&sender_); }

    const Descriptor socket_;
    const Callback callback_;
    const WakeEvent wake_;
    sockaddr_storage sender_{};
    /// A few at once for someone trying addresses, then one every two seconds.
    RateLimit complaints_{0.5, 5};
    std::size_t unreported_ = 0;
    std::jthread thread_;
};

OscListener::OscListener(const std::string& host, int port, Callback callback)
    : receiver_(std::make_unique<Receiver>(host, port, std::move(callback))) {}

OscListener::~OscListener() = default;

int OscListener::port() const {
    return receiver_->port();
}

}  // namespace vitrine
