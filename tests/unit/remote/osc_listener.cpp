// Packets are spelled out here as the OSC 1.0 specification has them, without liblo.

#include "remote/osc_listener.hpp"

#include <bit>
#include <cmath>

#include "overheard_log.hpp"
#include "raw_http.hpp"

namespace vitrine {
namespace {

std::string padded(const std::string& text) {
    return text + std::string(4 - text.size() % 4, '\0');
}

template <typename Number>
std::string big_endian(Number number) {
    const auto bytes = std::bit_cast<std::array<char, sizeof number>>(number);
    if (std::endian::native == std::endian::big) return {bytes.begin(), bytes.end()};
    return {bytes.rbegin(), bytes.rend()};
}

std::string osc_message(const std::string& address, const std::string& types = "",
                        const std::string& arguments = "") {
    return padded(address) + padded("," + types) + arguments;
}

/// With a time tag in the year 2036.
std::string osc_bundle(const std::vector<std::string>& elements) {
    std::string bundle = padded("#bundle") + big_endian(~std::uint64_t{0});
    for (const std::string& element : elements) {
        bundle += big_endian<std::uint32_t>(element.size()) + element;
    }
    return bundle;
}

/// A listener that refuses /wrong, with what it has heard and logged.
class Desk {
public:
    /// Returns when the listener has dealt with the packet.
    void play(const std::string& packet) {
        done_ = false;
        for (const std::string& bytes : {packet, osc_message("/done")}) {
            REQUIRE(send(socket_.get(), bytes.data(), bytes.size(), 0) == std::ssize(bytes));
        }
        REQUIRE(http::eventually([&] { return done_.load(); }));
    }

    std::vector<std::string> log() const { return log_.sink->last_formatted(); }
    int port() const { return listener_.port(); }

    std::vector<std::string> addresses;
    std::vector<DeskValue> values;

private:
    void hear(const std::string& address, const std::vector<DeskValue>& given) {
        if (address == "/wrong") throw Problem(Cause::NotFound, "no such\naddress");
        if (address == "/done") {
            done_ = true;
        } else {
            addresses.push_back(address);
            values = given;
        }
    }

    OverheardLog log_;
    std::atomic<bool> done_ = false;
    OscListener listener_{"127.0.0.1", 0, std::bind_front(&Desk::hear, this)};
    Descriptor socket_ = http::connect_to(listener_.port(), SOCK_DGRAM);
};

TEST_CASE("OSC numbers, booleans and text arrive as the sender wrote them") {
    Desk desk;
    desk.play(osc_message("/layers/main/params/arms", "ifdhsScTFNI",
                          big_endian(-3) + big_endian(0.1F) + big_endian(0.3) +
                              big_endian(std::int64_t{1} << 40) + padded("café") + padded("four") +
                              big_endian(int{'x'})));
    CHECK(desk.addresses == std::vector<std::string>{"/layers/main/params/arms"});
    CHECK(desk.values == std::vector<DeskValue>{-3.0, 0.1, 0.3, 0x1p40, std::string("café"),
                                                std::string("four"), std::string("x"), true, false,
                                                true});
}

TEST_CASE("OSC colours, arrays, spare blobs and missing type tags are taken") {
    using Values = std::vector<DeskValue>;
    const auto [packet, values] = GENERATE(table<std::string, Values>({
        {osc_message("/a", "r", big_endian(0xff330066U)), {1.0, 0.2, 0.0, 0.4}},
        {osc_message("/a", "[i[i]]s", big_endian(1) + big_endian(2) + padded("r[")),
         {1.0, 2.0, std::string("r[")}},
        {osc_message("/a", "ibi", big_endian(1) + big_endian(4) + "blob" + big_endian(2)), {1.0}},
        {padded("/a"), {}},
    }));
    Desk desk;
    desk.play(packet);
    CHECK(desk.addresses == std::vector<std::string>{"/a"});
    CHECK(desk.values == values);
}

TEST_CASE("an OSC bundle is played at once and in order, past a message that is refused") {
    Desk desk;
    desk.play(osc_bundle({osc_message("/a"),
                          osc_bundle({osc_message("/b"), osc_message("/wrong"), osc_bundle({})}),
                          osc_message("/c")}));
    CHECK(desk.addresses == std::vector<std::string>{"/a", "/b", "/c"});
    REQUIRE(desk.log().size() == 1);
    CHECK_THAT(desk.log()[0], ContainsSubstring("/wrong") && ContainsSubstring("no such address"));
}

TEST_CASE("an OSC packet that cannot be used is logged with the reason") {
    std::string deep = osc_message("/a");
    for (int i = 0; i < 1000; ++i)
        deep = osc_bundle({deep});
    const auto [packet, reason] = GENERATE_COPY(table<std::string, std::string>({
        {osc_message("/a", "f", big_endian(NAN)), "finite"},
        {osc_message("/a", "d", big_endian(HUGE_VAL)), "finite"},
        {osc_message("/a", "b", big_endian(4) + "blob"), "type 'b'"},
        {osc_message("/a", "?"), "well-formed"},
        {padded("/a") + big_endian(1), "without type tags"},
        {osc_message("/a", "r"), "well-formed"},
        {"plain text", "well-formed"},
        {osc_bundle({}) + big_endian(-4), "cut short"},
        {deep, "nested too deeply"},
    }));
    Desk desk;
    desk.play(packet);
    CHECK(desk.addresses.empty());
    REQUIRE(desk.log().size() == 1);
    CHECK_THAT(desk.log()[0], ContainsSubstring(reason));
}

TEST_CASE("no part of an OSC packet passes for the whole") {
    const std::string message = osc_message("/abcd", "sf", padded("text") + big_endian(1.0F));
    Desk desk;
    for (const std::string& packet : {message, osc_bundle({message})}) {
        for (std::size_t size = 0; size < packet.size(); ++size) {
            // An address alone is a whole message, from a sender with no type tags.
            if (packet.substr(0, size) != padded("/abcd")) desk.play(packet.substr(0, size));
        }
    }
    CHECK(desk.addresses.empty());
}

TEST_CASE("a flood of wrong OSC messages does not flood the log") {
    Desk desk;
    desk.play(osc_bundle(std::vector(1000, osc_message("/wrong"))));
    CHECK(desk.log().size() >= 5);
    CHECK(desk.log().size() <= 5 + http::patience.count() / 2);
}

TEST_CASE("an OSC port has one listener at a time") {
    const Desk desk;
    CHECK_THROWS_WITH(OscListener("127.0.0.1", desk.port(), {}),
                      ContainsSubstring("in use") && ContainsSubstring("--osc-port"));
}

}  // namespace
}  // namespace vitrine
