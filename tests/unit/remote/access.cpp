#include <filesystem>
#include <sstream>

#include "base/problem.hpp"
#include "catch.hpp"
#include "remote/access/gate.hpp"
#include "remote/access/interfaces.hpp"
#include "remote/access/qr.hpp"
#include "remote/access/urls.hpp"
#include "store/files.hpp"

namespace vitrine {
namespace {

using http::Audience;
using http::Role;
using Fields = std::map<std::string, std::string>;

struct Keyring {
    TemporaryPath data{std::filesystem::temp_directory_path()};
    Tokens tokens{data.path()};
};

/// The status that the gate refuses with, or 200.
int verdict(const Gate& gate, const Fields& headers, Audience audience = Audience::Owner,
            const http::Arguments& query = {}) {
    http::Request request{.method = "GET", .query = query};
    request.headers.set("Host", "localhost:8080");
    for (const auto& [name, value] : headers)
        request.headers.set(name, value);
    const http::Route route{.audience = audience};
    try {
        gate.admit(request, &route);
        return 200;
    } catch (const Problem& problem) {
        return static_cast<int>(problem.cause());
    }
}

Fields bearer(const std::string& token) {
    return {{"Authorization", "Bearer " + token}};
}

TEST_CASE_METHOD(Keyring, "a token is made once and kept for its owner's eyes only") {
    const std::string owner = tokens.get(Role::Owner);
    CHECK(owner.size() >= 26);
    CHECK(owner != tokens.get(Role::Guest));
    CHECK(owner != Keyring().tokens.get(Role::Owner));
    CHECK(Tokens(data.path()).get(Role::Owner) == owner);

    using std::filesystem::perms;
    for (const char* name : {"tokens", "tokens/owner", "tokens/guest"}) {
        const perms mode = std::filesystem::status(data.path() / name).permissions();
        CHECK((mode & (perms::group_all | perms::others_all)) == perms::none);
    }
}

TEST_CASE_METHOD(Keyring, "only the exact token counts") {
    CHECK(tokens.role_of("") == Role::Stranger);
    const std::string owner = tokens.get(Role::Owner);
    CHECK(tokens.role_of(owner) == Role::Owner);
    CHECK(tokens.role_of(owner + owner) == Role::Stranger);
    for (std::size_t i = 0; i < owner.size(); ++i) {
        CHECK(tokens.role_of(owner.substr(0, i)) == Role::Stranger);
        CHECK(tokens.role_of(std::string(owner).replace(i, 1, "!")) == Role::Stranger);
    }
}

TEST_CASE_METHOD(Keyring, "a token replaced from elsewhere stops working at once") {
    const Gate gate({.host = "0.0.0.0"}, tokens);
    const std::string owner = tokens.get(Role::Owner);
    for (int round = 0; round < 5; ++round) {
        const std::string old = tokens.get(Role::Guest);
        REQUIRE(gate.holds(old));
        CHECK(tokens.role_of(Tokens(data.path()).replace(Role::Guest)) == Role::Guest);
        CHECK_FALSE(gate.holds(old));
    }
    CHECK(gate.holds(owner));
}

TEST_CASE_METHOD(Keyring, "a token file may be written by hand, and an empty one admits no one") {
    const auto file = data.path() / "tokens/owner";
    make_folder(file.parent_path());
    write_file(file, "\xEF\xBB\xBFopen sesame\r\n");
    CHECK(tokens.role_of("open sesame") == Role::Owner);

    write_file(file, "\n");
    CHECK(tokens.role_of("") == Role::Stranger);
    CHECK_THROWS_WITH(tokens.get(Role::Owner), ContainsSubstring("vitrine token --new"));
    CHECK(read_file(file, 10) == "\n");
}

TEST_CASE_METHOD(Keyring, "a given token stands in for the stored one while its server runs") {
    const std::string stored = tokens.get(Role::Owner);
    {
        Tokens server(data.path());
        CHECK_THROWS_WITH(server.override_owner("two\nlines"), ContainsSubstring("--token"));
        server.override_owner("given");
        CHECK(server.role_of("given") == Role::Owner);
        CHECK(server.role_of(stored) == Role::Stranger);
        CHECK(tokens.get(Role::Owner) == "given");
        CHECK_THROWS_WITH(tokens.replace(Role::Owner), ContainsSubstring("--token"));
    }
    write_file(data.path() / "tokens/given", "left by a server that was killed");
    CHECK(tokens.get(Role::Owner) == stored);
}

TEST_CASE_METHOD(Keyring, "a token is required unless the server faces this machine alone") {
    for (const char* host : {"127.0.0.1", "127.8.9.1", "::1", "[::1]", "LocalHost"}) {
        CHECK_FALSE(Gate({.host = host}, tokens).token_required());
    }
    CHECK_FALSE(std::filesystem::exists(data.path()));
    for (const char* host : {"0.0.0.0", "::", "192.0.2.1", "wall", "127.example.org", ""}) {
        CHECK(Gate({.host = host}, tokens).token_required());
    }
    CHECK(Gate({.public_url = "https://example.org/"}, tokens).token_required());
    CHECK(Gate({.token_given = true}, tokens).token_required());
}

TEST_CASE_METHOD(Keyring, "each route admits its audience and no one below it") {
    const Gate gate({.host = "0.0.0.0"}, tokens);
    const auto [audience, stranger, guest] = GENERATE(table<Audience, int, int>(
        {{Audience::Anyone, 200, 200}, {Audience::Guest, 401, 200}, {Audience::Owner, 401, 403}}));
    const std::string owner = tokens.get(Role::Owner);
    CHECK(verdict(gate, {}, audience) == stranger);
    CHECK(verdict(gate, bearer("wrong"), audience) == stranger);
    CHECK(verdict(gate, bearer(tokens.get(Role::Guest)), audience) == guest);
    CHECK(verdict(gate, bearer(owner), audience) == 200);
    CHECK(verdict(gate, {{"authorization", "bearer  " + owner}}, audience) == 200);
    CHECK(verdict(gate, {{"Authorization", "Basic eDp5"}}, audience, {{"token", owner}}) == 200);
}

TEST_CASE_METHOD(Keyring, "with no token, only pages and names of this machine are served") {
    const Gate gate({}, tokens);
    for (const std::string host : {"localhost", "127.0.0.1:80", "[::1]:8080", "[::1]"}) {
        CHECK(verdict(gate, {{"Host", host}, {"Origin", "http://" + host}}) == 200);
    }
    for (const std::string host : {"example.org:8080", "localhost.example.org", "127.0.0.1.example",
                                   "notlocalhost", "example.org, a.localhost", ""}) {
        CAPTURE(host);
        CHECK(verdict(gate, {{"Host", host}, {"Origin", "http://" + host}}) == 403);
    }
    for (const char* origin : {"http://example.org", "http://localhost:8081", "null", ""}) {
        CHECK(verdict(gate, {{"Origin", origin}}) == 403);
    }
    CHECK(verdict(gate, {{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Dest", "image"}}) == 403);
    CHECK(verdict(gate, {{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Dest", "document"}}) == 200);
}

TEST_CASE_METHOD(Keyring, "with a token, the public URL's pages are served and others' are not") {
    const Gate gate({.public_url = "HTTPS://Example.org:443/wall/"}, tokens);
    const http::Arguments query{{"token", tokens.get(Role::Owner)}};
    CHECK(verdict(gate, {{"Origin", "https://example.org"}}, Audience::Owner, query) == 200);
    CHECK(verdict(gate, {{"Origin", "http://example.org"}}, Audience::Owner, query) == 403);
    CHECK(verdict(gate, {{"Host", "wall.example"}}, Audience::Owner, query) == 200);
    CHECK(verdict(gate, {{"Sec-Fetch-Site", "cross-site"}}, Audience::Owner, query) == 200);
}

TEST_CASE("a public URL must be a plain http or https address") {
    CHECK(origin_of("http://[2001:db8::1]:8080") == "http://[2001:db8::1]:8080");
    for (const char* url : {"example.org", "ftp://example.org", "https://", "http://:80",
                            "https://me@example.org", "https://example.org/?a", "http://a b"}) {
        CHECK_THROWS_WITH(origin_of(url), ContainsSubstring("--public-url"));
    }
}

TEST_CASE("printed addresses can be pasted into a browser") {
    CHECK(listening_url("::1", 80) == "http://[::1]:80");
    CHECK(listening_url("[::1]", 80) == "http://[::1]:80");
    CHECK(reachable_url("192.0.2.1", 8080, "") == "http://192.0.2.1:8080/");
    CHECK(reachable_url("0.0.0.0", 8080, "https://example.org/wall") ==
          "https://example.org/wall/");
    CHECK(url_with_token("http://wall/", "a b&c+%") == "http://wall/?token=a%20b%26c%2B%25");
}

TEST_CASE("phones are sent to the venue's network, not to a VPN or a container's bridge") {
    std::istringstream table(
        "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n"
        "wlan0\t00000000\t010200C0\t0003\t0\t0\t600\t00000000\t0\t0\t0\n"
        "docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\t0\t0\n");
    CHECK(default_routes(table) == std::map<std::string, unsigned>{{"wlan0", 600}});

    std::vector<NetworkAddress> worst_first{
        {.text = "10.8.0.2", .tunnel = true, .metric = 50},
        {.text = "172.17.0.1"},
        {.text = "192.0.2.1", .hardware = true},
        {.text = "192.0.2.2", .hardware = true, .metric = 600},
        {.text = "192.0.2.3", .hardware = true, .metric = 100},
    };
    for (; !worst_first.empty(); worst_first.pop_back()) {
        CHECK(address_for_phones(worst_first, false) == worst_first.back().text);
    }
    CHECK(address_for_phones({{"fe80::1"}, {"2001:db8::1"}}, true) == "2001:db8::1");
    CHECK(address_for_phones({{"2001:db8::1"}}, false) == "127.0.0.1");
}

TEST_CASE("a scanner reads the QR code, from its rows and as a terminal shows it") {
    const std::string url = "http://192.0.2.1:8080/?token=abcdefghijkmnpqrstuvwxyz23";
    const std::vector<std::string> rows = qr_rows(url);

    std::vector<std::string> shown;
    std::istringstream lines(qr_for_terminal(url));
    for (std::string line; std::getline(lines, line);) {
        std::string upper, lower;
        for (auto rest = line.substr(line.find('m') + 1); !rest.starts_with('\x1b');) {
            upper += rest.starts_with("▀") || rest.starts_with("█") ? '1' : '0';
            lower += rest.starts_with("▄") || rest.starts_with("█") ? '1' : '0';
            rest.erase(0, rest.starts_with(' ') ? 1 : 3);
        }
        shown.insert(shown.end(), {upper, lower});
    }
    for (std::size_t y = 0; y < rows.size(); ++y)
        CHECK(shown.at(y + 4) == "0000" + rows[y] + "0000");

    constexpr std::size_t scale = 4;
    const std::size_t side = shown[0].size() * scale;
    std::string bitmap = "P1 " + std::to_string(side) + ' ' + std::to_string(side) + '\n';
    for (std::size_t i = 0; i < side * side; ++i)
        bitmap += shown[i / side / scale][i % side / scale];
    const TemporaryPath file(std::filesystem::temp_directory_path());
    write_file(file.path(), bitmap + '\n');

    const std::string command = "zbarimg --quiet --raw --nodbus 'pbm:" + file.path().string() + "'";
    const std::unique_ptr<FILE, int (*)(FILE*)> scanner(popen(command.c_str(), "r"), pclose);
    std::string read(200, '\0');
    read.resize(std::fread(read.data(), 1, read.size(), scanner.get()));
    CHECK(read == url + '\n');
    CHECK_THROWS_AS(qr_rows(std::string(3000, 'x')), Problem);
}

}  // namespace
}  // namespace vitrine
