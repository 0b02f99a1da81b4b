#pragma once

// A server in this process, and clients that send it exactly the bytes a test gives.

#include <arpa/inet.h>

#include <array>
#include <atomic>
#include <chrono>
#include <ctime>
#include <string>
#include <thread>

#include "base/problem.hpp"
#include "catch.hpp"
#include "remote/http/server.hpp"
#include "remote/http/socket.hpp"

namespace vitrine::http {

/// Longer than anything takes that works, and shorter than the server's idle time.
inline constexpr std::chrono::seconds patience{20};

bool eventually(const auto& condition) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return true;
}

inline Descriptor connect_to(int port, int type) {
    Descriptor client(socket(AF_INET, type | SOCK_CLOEXEC, 0));
    set_option(client, SOL_SOCKET, SO_RCVTIMEO, timeval{patience.count()});
    set_option(client, SOL_SOCKET, SO_SNDTIMEO, timeval{patience.count()});
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    REQUIRE(connect(client.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) ==
            0);
    return client;
}

/// The form is that of RFC 9110, 5.6.7.
inline void check_date(const std::string& head) {
    const auto lacks = [&](std::time_t instant) {
        std::tm utc{};
        std::array<char, 64> line{};
        std::strftime(line.data(), line.size(), "\r\nDate: %a, %d %b %Y %H:%M:%S GMT\r\n",
                      gmtime_r(&instant, &utc));
        return head.find(line.data()) == std::string::npos;
    };
    const std::time_t now = std::time(nullptr);
    int age = 0;
    while (age < patience.count() && lacks(now - age))
        ++age;
    CAPTURE(head);
    CHECK(age < patience.count());
}

struct RawReply {
    int status = 0;
    std::string head;
    std::string body;

    bool has(const std::string& line) const {
        return head.find("\r\n" + line + "\r\n") != std::string::npos;
    }
};

class RawClient {
public:
    explicit RawClient(int port) : socket_(connect_to(port, SOCK_STREAM)) {}

    const Descriptor& socket() const { return socket_; }

    bool send(std::string_view bytes) {
        return ::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
    }

    std::string take(std::size_t size) {
        while (unread_.size() < size)
            REQUIRE(receive() > 0);
        std::string taken = unread_.substr(0, size);
        unread_.erase(0, size);
        return taken;
    }

    /// Every final reply that any test reads must have the right Date.
    RawReply head() {
        while (unread_.find("\r\n\r\n") == std::string::npos)
            REQUIRE(receive() > 0);
        const std::string head = take(unread_.find("\r\n\r\n") + 4);
        REQUIRE(head.starts_with("HTTP/1.1 "));
        if (!head.starts_with("HTTP/1.1 100 ")) check_date(head);
        return {std::stoi(head.substr(9)), head};
    }

    RawReply reply() {
        RawReply reply = head();
        const std::string name = "\r\nContent-Length: ";
        if (const auto at = reply.head.find(name); at != std::string::npos) {
            reply.body = take(std::stoul(reply.head.substr(at + name.size())));
        }
        return reply;
    }

    /// `headers` are whole lines.
    RawReply ask(const std::string& line, const std::string& headers = "",
                 const std::string& wire_body = "") {
        REQUIRE(send(line + " HTTP/1.1\r\nHost: localhost\r\n" + headers + "\r\n" + wire_body));
        return reply();
    }

    RawReply post(const std::string& path, const std::string& body,
                  const std::string& headers = "") {
        return ask("POST " + path, headers + length_header(body.size()), body);
    }

    /// All that the server sends until it closes.
    std::string rest() {
        ssize_t count = 0;
        while ((count = receive()) > 0)
            continue;
        REQUIRE((count == 0 || errno == ECONNRESET));
        return std::exchange(unread_, {});
    }

    static std::string length_header(std::size_t bytes) {
        return "Content-Length: " + std::to_string(bytes) + "\r\n";
    }

private:
    ssize_t receive() {
        std::array<char, 0x10000> buffer;
        const ssize_t count = recv(socket_.get(), buffer.data(), buffer.size(), 0);
        if (count > 0) unread_.append(buffer.data(), count);
        return count;
    }

    Descriptor socket_;
    std::string unread_;
};

/// Serves the routes below and any more. Its gate refuses whatever is under /secret.
struct TestSite {
    static constexpr std::size_t small_body = 100;

    explicit TestSite(const Limits& limits = {}, std::vector<Route> routes = {})
        : server("127.0.0.1", 0, limits) {
        const auto hello = [this](const Request&) {
            ++greetings;
            return Response{200, "text/plain", "hello"};
        };
        const auto echo = [](const Request& request) {
            return Response{200, "application/json", request.body};
        };
        const auto count = [](const Request& request) {
            return Response{200, "text/plain", std::to_string(request.body.size())};
        };
        routes.push_back(get("/hello", hello));
        routes.push_back({"POST", "/echo", Audience::Owner, echo});
        routes.push_back({"POST", "/secret", Audience::Owner, echo});
        routes.push_back({"POST", "/small", Audience::Owner, echo, small_body});
        routes.push_back({"POST", "/upload", Audience::Owner, count, max_upload_bytes});
        routes.push_back(stream("/quiet", [this](Sink& sink) {
            ++streams;
            sink.write("data: 1\n\n");
            while (sink.alive())
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
            --streams;
        }));
        routes.push_back(stream("/flood", [this](Sink& sink) {
            ++streams;
            const std::string frame(0x4000, 'x');
            while (sink.write(frame))
                flooded += frame.size();
            --streams;
        }));
        server.start(std::move(routes), [](Request& request, const Route*) {
            if (request.path == std::vector<std::string>{"secret"}) {
                throw Problem(Cause::Unauthorized, "not for you");
            }
        });
    }

    static Route get(const std::string& pattern, std::function<Response(const Request&)> handler) {
        return {"GET", pattern, Audience::Owner, std::move(handler)};
    }

    static Route stream(const std::string& pattern, const std::function<void(Sink&)>& write) {
        return get(pattern, [write](const Request&) {
            return Response{.content_type = "text/event-stream", .stream = write};
        });
    }

    RawClient client() const { return RawClient(server.port()); }

    RawClient viewer(const std::string& path) const {
        RawClient viewer = client();
        REQUIRE(viewer.ask("GET " + path).status == 200);
        return viewer;
    }

    std::atomic<int> greetings = 0;
    std::atomic<int> streams = 0;
    std::atomic<std::size_t> flooded = 0;
    Server server;
};

}  // namespace vitrine::http
