#include <poll.h>

#include "raw_http.hpp"
#include "remote/http/places.hpp"

namespace vitrine::http {
namespace {

constexpr Limits::Time briefly{100};

/// Sends a byte every 10 ms until the server answers.
RawReply dribble(RawClient& client) {
    pollfd answer{client.socket().get(), POLLIN};
    while (poll(&answer, 1, 10) == 0)
        client.send("x");
    return client.reply();
}

TEST_CASE("a body may reach its limit, and a longer one is refused before it is sent") {
    TestSite site;
    CHECK(site.client().post("/echo", std::string(max_body_bytes, 'x')).status == 200);
    CHECK(site.client().post("/upload", std::string(64 << 20, 'x')).body == "67108864");

    const RawReply reply = site.client().ask("POST /echo", "Content-Length: 1048577\r\n");
    CHECK(reply.status == 413);
    CHECK_THAT(reply.body, ContainsSubstring("at most 1048576 bytes"));
    CHECK(
        site.client().ask("POST /upload", RawClient::length_header(max_upload_bytes + 1)).status ==
        413);
    CHECK(site.client().ask("POST /echo", "Content-Length: 18446744073709551617\r\n").status ==
          413);
}

TEST_CASE("a client that sends all of a refused body still gets to read why") {
    TestSite site;
    CHECK(site.client().post("/echo", std::string(16 << 20, 'x')).status == 413);
}

TEST_CASE("a client that asks first is told to go on only if its body is welcome") {
    TestSite site;
    const std::string asking = "Expect: 100-continue\r\nContent-Length: 2\r\n";
    RawClient client = site.client();
    CHECK(client.ask("POST /echo", asking).status == 100);
    client.send("{}");
    CHECK(client.reply().body == "{}");
    CHECK(site.client().ask("POST /secret", asking).status == 401);
}

TEST_CASE("large uploads take turns, and small requests do not wait for them") {
    TestSite site({.uploads = 1});
    const std::string large = "Expect: 100-continue\r\n" + RawClient::length_header(2 << 20);
    {
        RawClient first = site.client();
        REQUIRE(first.ask("POST /upload", large).status == 100);
        const RawReply second = site.client().ask("POST /upload", large);
        CHECK(second.status == 503);
        CHECK(second.has("Retry-After: 1"));
        CHECK(site.client().post("/upload", "small").status == 200);
    }
    CHECK(eventually([&] { return site.client().ask("POST /upload", large).status == 100; }));
}

TEST_CASE("headers and bodies that trickle in run out of time") {
    TestSite site({.head_time = briefly, .body_time = briefly});
    RawClient client = site.client();
    client.send(GENERATE("GET /hello HTTP/1.1\r\nX-Slow: ",
                         "POST /echo HTTP/1.1\r\nContent-Length: 2000\r\n\r\n"));
    CHECK(dribble(client).status == 408);
    CHECK(client.rest().empty());
}

TEST_CASE("an upload that stalls is dropped long before its time is up") {
    TestSite site({.stall_time = briefly});
    CHECK(site.client().ask("POST /upload", RawClient::length_header(2 << 20), "x").status == 408);
}

TEST_CASE("an idle connection is closed without a word") {
    TestSite site({.idle_time = briefly});
    CHECK(site.client().rest().empty());
}

TEST_CASE("with every connection busy the next gets 503, until one leaves") {
    TestSite site({.connections = 2});
    const RawClient stays = site.viewer("/quiet");
    {
        const RawClient leaves = site.viewer("/quiet");
        const RawReply reply = site.client().ask("GET /hello");
        CHECK(reply.status == 503);
        CHECK(reply.has("Retry-After: 1"));
    }
    CHECK(eventually([&] { return site.client().ask("GET /hello").status == 200; }));
}

TEST_CASE("idle and slow connections make way for a newcomer, and a viewer does not") {
    TestSite site({.connections = 2});
    const RawClient viewer = site.viewer("/quiet");
    RawClient idler = site.client();
    idler.send(GENERATE("", "GET /hel"));
    CHECK(site.client().ask("GET /hello").status == 200);
    CHECK(idler.reply().status == 503);
    CHECK(eventually([&] { return site.streams == 1; }));
}

TEST_CASE("an address that has its share displaces only itself") {
    const auto since = [](int second) {
        return std::chrono::steady_clock::time_point(std::chrono::seconds(second));
    };
    const Limits limits{.connections = 10, .connections_per_address = 2};
    const std::string_view greedy = "192.0.2.1", modest = "192.0.2.2", proxy = "127.0.0.1";

    std::vector<Occupant> all{{modest, since(1)}, {greedy, since(3)}, {greedy, since(2)}};
    CHECK(find_place(all, greedy, limits).evicts == 2);
    CHECK(find_place(all, modest, limits).admitted);
    CHECK_FALSE(find_place(all, modest, limits).evicts);

    all = {{modest, since(1)}, {greedy}, {greedy}, {proxy}, {proxy}};
    CHECK_FALSE(find_place(all, greedy, limits).admitted);
    CHECK(find_place(all, proxy, limits).admitted);
}

}  // namespace
}  // namespace vitrine::http
