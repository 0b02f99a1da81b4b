// Each test here would fail on a plain cpp-httplib server.

#include <fcntl.h>
#include <netinet/tcp.h>

#include <filesystem>
#include <future>

#include "raw_http.hpp"

namespace vitrine::http {
namespace {

using namespace std::string_literals;

// From gzip -n: "hello", and 1,000 zero bytes.
const std::string zipped_hello =
    "\x1f\x8b\x08\0\0\0\0\0\0\x03\xcb\x48\xcd\xc9\xc9\x07\0\x86\xa6\x10\x36\x05\0\0\0"s;
const std::string zipped_zeros =
    "\x1f\x8b\x08\0\0\0\0\0\0\x03\x63\x60\x18\x05\xa3\x60\x14\x0c\x77\0\0\x80\x17\x0b\x06\xe8\x03\0\0"s;
const std::string chunked = "Transfer-Encoding: chunked\r\n";

std::vector<int> open_descriptors() {
    std::vector<int> all;
    for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd")) {
        all.push_back(std::stoi(entry.path().filename()));
    }
    return all;
}

std::ptrdiff_t thread_count() {
    return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
}

int servers_end_of(const RawClient& client) {
    for (const int fd : open_descriptors()) {
        sockaddr_in peer{};
        socklen_t size = sizeof peer;
        if (getpeername(fd, reinterpret_cast<sockaddr*>(&peer), &size) == 0 &&
            peer.sin_family == AF_INET && ntohs(peer.sin_port) == port_of(client.socket())) {
            return fd;
        }
    }
    throw std::runtime_error("the server has no socket for this client");
}

int option_of(int fd, int level, int name) {
    int value = 0;
    socklen_t size = sizeof value;
    REQUIRE(getsockopt(fd, level, name, &value, &size) == 0);
    return value;
}

TEST_CASE("viewers, stalled viewers and idle connections leave the API answering") {
    TestSite site;
    const auto threads = thread_count();
    const auto descriptors = open_descriptors().size();

    std::vector<RawClient> crowd;
    crowd.reserve(56);
    for (int i = 0; i < 32; ++i)
        crowd.push_back(site.viewer("/quiet"));
    for (int i = 0; i < 8; ++i)
        crowd.push_back(site.viewer("/flood"));
    for (int i = 0; i < 16; ++i)
        crowd.push_back(site.client());
    CHECK(site.client().ask("GET /hello").body == "hello");
    CHECK(eventually([&] { return site.streams == 40; }));

    crowd.clear();
    CHECK(eventually([&] { return thread_count() == threads; }));
    CHECK(eventually([&] { return open_descriptors().size() == descriptors; }));
}

TEST_CASE("a connection serves any number of requests, and does not delay small replies") {
    TestSite site;
    RawClient client = site.client();
    for (int i = 0; i < 300; ++i)
        REQUIRE(client.ask("GET /hello").body == "hello");
    CHECK(option_of(servers_end_of(client), IPPROTO_TCP, TCP_NODELAY) == 1);
}

TEST_CASE("a hundred clients can wait to be accepted") {
    Server server("127.0.0.1", 0);
    std::vector<RawClient> clients;
    while (clients.size() < 100)
        clients.emplace_back(server.port());
    server.start({}, [](Request&, const Route*) {});
    for (RawClient& client : clients)
        REQUIRE(client.ask("GET /").status == 404);
}

TEST_CASE("a port has one server at a time, and is free as soon as that one stops") {
    TestSite site;
    const int port = site.server.port();
    RawClient client = site.client();
    client.ask("GET /hello");
    CHECK_THROWS_WITH(Server("127.0.0.1", port),
                      ContainsSubstring("in use") && ContainsSubstring("--port"));
    site.server.stop();
    CHECK(Server("127.0.0.1", port).port() == port);
}

TEST_CASE("a body arrives as it was sent, whatever its Content-Type") {
    TestSite site;
    const std::string type = GENERATE("application/x-www-form-urlencoded", "application/json",
                                      "multipart/form-data", "multipart/form-data; boundary=x");
    const std::string body = "a=%41+\0&"s + std::string(100'000, 'b');
    CHECK((site.client().post("/echo", body, "Content-Type: " + type + "\r\n").body == body));
}

TEST_CASE("a POST with no length has no body") {
    TestSite site;
    RawClient client = site.client();
    const RawReply reply = client.ask("POST /echo");
    CHECK(reply.status == 200);
    CHECK(reply.body.empty());
    CHECK(client.ask("GET /hello").body == "hello");
}

TEST_CASE("chunked and zipped bodies are unpacked, and held to the route's limit") {
    TestSite site;
    const std::string gzip = "Content-Encoding: gzip\r\n";
    const std::string fifty = "32\r\n" + std::string(50, 'x') + "\r\n";
    CHECK(site.client().ask("POST /small", chunked, fifty + fifty + "0\r\n\r\n").body ==
          std::string(100, 'x'));
    CHECK(site.client().ask("POST /small", chunked, fifty + fifty + "1\r\nx\r\n").status == 413);

    CHECK(site.client().post("/small", zipped_hello, gzip).body == "hello");
    CHECK(site.client().post("/echo", zipped_zeros, gzip).body == std::string(1000, '\0'));
    CHECK(site.client().post("/small", zipped_zeros, gzip).status == 413);
    CHECK(site.client().post("/small", "not zipped", gzip).status == 400);
    CHECK(site.client().post("/small", "hello", "Content-Encoding: br\r\n").status == 415);
}

TEST_CASE("chunks may have extensions and a trailer, and the connection goes on") {
    TestSite site;
    const std::string trailer = GENERATE("", "Checksum: 1\r\n", "A: 1\r\nContent-Length: 1\r\n");
    RawClient client = site.client();
    const std::string chunks = "3;a=\"b;c\"\r\none\r\n00A ;d\r\n\r\n0\r\n\r\ntwo\r\n0;e\r\n";
    CHECK(client.ask("POST /echo", chunked, chunks + trailer + "\r\n").body ==
          "one\r\n0\r\n\r\ntwo");
    CHECK(client
              .ask("POST /echo", chunked + "Content-Encoding: gzip\r\n",
                   "19\r\n" + zipped_hello + "\r\n0\r\n" + trailer + "\r\n")
              .body == "hello");
    CHECK(client.ask("GET /hello").body == "hello");
}

TEST_CASE("a trailer has no more fields than a head may") {
    TestSite site;
    std::string body = "0\r\n";
    for (std::size_t i = 0; i < max_headers; ++i)
        body += "A: b\r\n";
    CHECK(site.client().ask("POST /echo", chunked, body + "\r\n").status == 200);
    CHECK(site.client().ask("POST /echo", chunked, body + "A: b\r\n\r\n").status == 431);
}

TEST_CASE("an address may fill the whole of the head") {
    TestSite site(
        {}, {TestSite::get("/size", [](const Request& request) {
            return Response{200, "text/plain", std::to_string(request.query.at("q").size())};
        })});
    const auto ask = [&](std::size_t size) {
        return site.client().ask("GET /size?q=" + std::string(size, 'x'));
    };
    const std::size_t room = 16384 - "GET /size?q= HTTP/1.1\r\nHost: localhost\r\n\r\n"s.size();
    CHECK(ask(8200).body == "8200");
    CHECK(ask(room).body == std::to_string(room));
    CHECK(ask(room + 1).status == 431);
}

TEST_CASE("a chunk's size line cannot go on for ever") {
    TestSite site;
    CHECK(site.client().ask("POST /echo", chunked, std::string(100'000, '0')).status == 413);
}

TEST_CASE("the headers are limited in size and number") {
    TestSite site;
    const auto lines = [](std::size_t count) {
        std::string text;
        while (count-- > 0)
            text += "X-" + std::to_string(count) + ": y\r\n";
        return text;
    };
    const std::string long_text(max_head_bytes, 'x');
    // The client adds Host.
    CHECK(site.client().ask("GET /hello", lines(max_headers - 1)).status == 200);
    CHECK(site.client().ask("GET /hello", lines(max_headers)).status == 431);
    CHECK(site.client().ask("GET /hello", "Cookie: " + long_text.substr(100) + "\r\n").status ==
          200);
    CHECK(site.client().ask("GET /hello", "Cookie: " + long_text + "\r\n").status == 431);
    CHECK(site.client().ask("GET /hello?" + long_text).status == 414);
}

TEST_CASE("a body that was not read never runs as the next request") {
    TestSite site;
    std::string body = "GET /hello HTTP/1.1\r\nHost: localhost\r\n\r\n";
    body += body + body;
    const auto [line, status] = GENERATE(table<std::string, int>(
        {{"POST /secret", 401}, {"POST /nowhere", 404}, {"PUT /echo", 405}, {"POST /small", 413}}));
    RawClient client = site.client();
    const RawReply reply = client.ask(line, RawClient::length_header(body.size()), body);
    CHECK(reply.status == status);
    CHECK(reply.has("Connection: close"));
    CHECK(client.rest().empty());
    CHECK(site.greetings == 0);
}

TEST_CASE("a damaged chunk is refused, and what follows it never runs as the next request") {
    TestSite site;
    const std::string damaged =
        GENERATE("1\r\nxjunk\r\n", "1\nx\r\n0\r\n\r\n", "0x1\r\nx\r\n0\r\n\r\n", "-0\r\n\r\n",
                 "10000000000000000\r\n\r\n");
    CAPTURE(damaged);
    RawClient client = site.client();
    CHECK(client.ask("POST /echo", chunked, damaged + "GET /hello HTTP/1.1\r\n\r\n").status == 400);
    CHECK(client.rest().empty());
    CHECK(site.greetings == 0);
}

TEST_CASE("replies and streams are neither compressed nor sliced") {
    TestSite site;
    const std::string wish =
        GENERATE("Accept-Encoding: br\r\n", "Accept-Encoding: gzip, deflate, zstd\r\n",
                 "Range: bytes=0-1\r\n", "Range: bytes=0-,0-,0-\r\n", "Range: nonsense\r\n");
    const std::string body = '"' + std::string(5000, 'x') + '"';
    const RawReply reply = site.client().post("/echo", body, wish);
    CHECK(reply.status == 200);
    CHECK((reply.body == body));

    RawClient viewer = site.client();
    CHECK(viewer.ask("GET /quiet", wish).has("Content-Type: text/event-stream"));
    CHECK(viewer.take(9) == "data: 1\n\n");
}

TEST_CASE("no child process inherits a descriptor of the server's") {
    const auto inheritable = [] {
        std::vector<int> all = open_descriptors();
        std::erase_if(all, [](int fd) { return fcntl(fd, F_GETFD) != 0; });
        return all;
    };
    const auto before = inheritable();
    TestSite site;
    const RawClient viewer = site.viewer("/quiet");
    CHECK(inheritable() == before);
}

TEST_CASE("a stream outlives an empty write, and its exception ends only itself") {
    TestSite site({}, {TestSite::stream("/faulty", [](Sink& sink) {
                      sink.write("one");
                      sink.write("");
                      sink.write({"t", "", "wo"});
                      throw Problem(Cause::Busy, "the renderer has gone");
                  })});
    CHECK(site.viewer("/faulty").rest() == "onetwo");
    CHECK(site.client().ask("GET /hello").body == "hello");
}

TEST_CASE("little queues up for a stalled viewer, who is then dropped") {
    TestSite site({.stall_time = Limits::Time(200)});
    const RawClient viewer = site.viewer("/flood");
    REQUIRE(eventually([&] { return site.flooded > 0 && site.streams == 0; }));
    const std::size_t viewers_buffer = option_of(viewer.socket().get(), SOL_SOCKET, SO_RCVBUF);
    CHECK(site.flooded < viewers_buffer + 3 * stream_buffer_bytes);
}

TEST_CASE("stopping waits for no client, and wakes handlers that wait") {
    const Limits::Time never = std::chrono::hours(1);
    std::atomic<bool> waiting = false;
    const auto wait = [&](const Request& request) {
        waiting = true;
        eventually([&] { return request.stopping.stop_requested(); });
        waiting = !request.stopping.stop_requested();
        return Response{};
    };
    TestSite site({.head_time = never, .body_time = never, .stall_time = never, .idle_time = never},
                  {TestSite::get("/wait", wait)});
    std::future<void> stopped;  // Outlives the clients, whose leaving would end a failed test.
    std::vector<RawClient> clients;
    for (const char* sent : {"", "GET /hel", "POST /echo HTTP/1.1\r\nContent-Length: 9\r\n\r\nx",
                             "GET /quiet HTTP/1.1\r\n\r\n", "GET /flood HTTP/1.1\r\n\r\n",
                             "GET /wait HTTP/1.1\r\n\r\n"}) {
        clients.push_back(site.client());
        clients.back().send(sent);
    }
    REQUIRE(eventually([&] { return waiting && site.streams == 2; }));

    stopped = std::async(std::launch::async, [&] { site.server.stop(); });
    REQUIRE(stopped.wait_for(patience) == std::future_status::ready);
    CHECK(site.streams == 0);
    CHECK_FALSE(waiting);
}

}  // namespace
}  // namespace vitrine::http
