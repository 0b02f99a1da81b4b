#include "remote/osc_listener.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <poll.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <thread>

#include "base/json.hpp"
#include "base/rate_limit.hpp"
#include "base/wake_event.hpp"
#include "remote/http/socket.hpp"
#include "remote/osc_message.hpp"

namespace vitrine {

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
            std::uint32_t size = 0;
            std::memcpy(&size, rest.data(), sizeof size);
            size = ntohl(size);
            if (size > rest.size() - 4) return complain(text, "the bundle is cut short");
            take_packet(rest.subspan(4, size), depth + 1);
            rest = rest.subspan(4 + size);
        }
    }

    void take_message(std::span<char> packet) {
        try {
            const OscMessage message = read_osc_message({packet.data(), packet.size()});
            callback_(message.address, message.values);
        } catch (const std::exception& error) {
            complain({packet.data(), packet.size()}, error.what());
        }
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
