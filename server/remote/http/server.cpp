#include "remote/http/server.hpp"

#include <poll.h>

#include <atomic>
#include <deque>
#include <list>
#include <system_error>
#include <thread>

#include "base/wake_event.hpp"
#include "remote/http/conversation.hpp"
#include "remote/http/places.hpp"
#include "remote/http/problem_reply.hpp"

namespace vitrine::http {

/// Accepts connections on a thread that alone touches the lists below, and closes every socket.
class Server::Listener {
public:
    Listener(const std::string& host, int port, const Limits& limits)
        : site_{limits},
          socket_(bind_socket(host, port, SOCK_STREAM, "--")),
          port_(port_of(socket_)) {}

    int port() const { return port_; }

    void start(std::vector<Route> routes, GateFunction gate) {
        site_.routes = std::move(routes);
        site_.gate = std::move(gate);
        thread_ = std::jthread([this](const std::stop_token& stopping) { run(stopping); });
    }

    void stop() {
        thread_ = {};
        socket_ = Descriptor();
    }

private:
    struct Visitor {
        Visitor(Descriptor socket, std::string peer, const Limits& limits)
            : connection(std::move(socket), std::move(peer), limits) {}

        Connection connection;
        std::atomic<bool> done = false;
        std::jthread thread;
    };

    /// Kept open for a moment, so that the client reads its 503 before any reset.
    struct TurnedAway {
        Descriptor socket;
        Clock::time_point until;
    };
    static constexpr std::chrono::milliseconds moment{250};

    void run(const std::stop_token& stopping) {
        site_.stopping = stopping;
        const std::stop_callback wake(stopping, [this] { wake_.set(); });
        while (!stopping.stop_requested()) {
            std::array<pollfd, 2> watched{{{socket_.get(), POLLIN}, {wake_.fd(), POLLIN}}};
            poll(watched.data(), watched.size(), turned_away_.empty() ? -1 : moment.count());
            if (watched[1].revents) wake_.clear();
            visitors_.remove_if([](const Visitor& visitor) { return visitor.done.load(); });
            while (!turned_away_.empty() && turned_away_.front().until <= Clock::now()) {
                turned_away_.pop_front();
            }
            if (watched[0].revents) accept_one();
        }
        for (Visitor& visitor : visitors_)
            visitor.connection.cut();
        visitors_.clear();
        turned_away_.clear();
    }

    void accept_one() {
        sockaddr_storage storage{};
        socklen_t size = sizeof storage;
        auto* address = reinterpret_cast<sockaddr*>(&storage);
        Descriptor client(accept4(socket_.get(), address, &size, SOCK_CLOEXEC));
        if (!client) {
            // Out of descriptors or memory, the client stays queued and poll would spin.
            if (errno != EAGAIN && errno != ECONNABORTED) std::this_thread::sleep_for(moment / 10);
            return;
        }
        std::string peer = address_text(*address);
        if (make_room_for(peer)) {
            serve(visitors_.emplace_back(std::move(client), std::move(peer), site_.limits));
        } else {
            turn_away(std::move(client));
        }
    }

    bool make_room_for(std::string_view peer) {
        for (;;) {
            std::vector<Connection*> connections;
            std::vector<Occupant> occupants;
            for (Visitor& visitor : visitors_) {
                Connection& connection = visitor.connection;
                if (connection.evicted()) continue;
                connections.push_back(&connection);
                occupants.push_back({connection.peer(), connection.waiting_since()});
            }
            const Admission admission = find_place(occupants, peer, site_.limits);
            if (!admission.evicts) return admission.admitted;
            if (connections[*admission.evicts]->evict()) return true;
        }
    }

    void serve(Visitor& visitor) {
        try {
            visitor.thread = std::jthread([this, &visitor] {
                converse(visitor.connection, site_);
                visitor.done = true;
                wake_.set();
            });
        } catch (const std::system_error&) {  // The system has no thread to give.
            visitor.connection.write(parting_words(no_place()));
            visitors_.pop_back();
        }
    }

    void turn_away(Descriptor client) {
        const std::string refusal = parting_words(no_place());
        send(client.get(), refusal.data(), refusal.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        shutdown(client.get(), SHUT_WR);
        if (turned_away_.size() > site_.limits.connections) turned_away_.pop_front();
        turned_away_.push_back({std::move(client), Clock::now() + moment});
    }

    Site site_;
    Descriptor socket_;
    const int port_;
    WakeEvent wake_;
    std::list<Visitor> visitors_;
    std::deque<TurnedAway> turned_away_;
    std::jthread thread_;
};

Server::Server(const std::string& host, int port, const Limits& limits)
    : listener_(std::make_unique<Listener>(host, port, limits)) {}

Server::~Server() = default;

int Server::port() const {
    return listener_->port();
}

void Server::start(std::vector<Route> routes, GateFunction gate) {
    listener_->start(std::move(routes), std::move(gate));
}

void Server::stop() {
    listener_->stop();
}

}  // namespace vitrine::http
