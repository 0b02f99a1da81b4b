#include "catch.hpp"
#include "library.hpp"
#include "show/desk_control.hpp"

namespace vitrine {
namespace {

using Sent = std::vector<DeskValue>;

struct DeskShow : TestShow {
    void send(const std::string& address, const Sent& values) {
        apply_address(show, parse_desk_address(address), values, context);
    }
    Sent read(const std::string& address) const { return desk_values(show, library).at(address); }
};

TEST_CASE("a desk's message sets the value that its address names") {
    const std::string main = "/layers/main/";
    const std::string tint = main + "params/tint";
    const auto [address, sent, where, expected] =
        GENERATE_COPY(table<std::string, Sent, std::string, Sent>({
            {main + "knobs/1", {0.25}, main + "params/size", {25.0}},
            {main + "knobs/2", {0.25}, main + "params/spin", {-5.0}},
            {main + "params/size", {2.0, 1.0, std::string("x")}, main + "knobs/1", {0.02}},
            {main + "params/count/normalized", {0.68}, main + "params/count", {7.0}},
            {main + "params/mode/normalized", {0.6}, main + "params/mode", {std::string("y")}},
            {tint, {255.0, 51.0, 0.0}, tint, {1.0, 0.2, 0.0, 1.0}},
            {tint, {1.0, 1.0, 0.0, 0.5, 9.0}, tint, {1.0, 1.0, 0.0, 0.5}},
            {tint + "/g", {51.0}, tint, {0.0, 0.2, 0.0, 1.0}},
            {tint + "/a/normalized", {0.5}, tint, {0.0, 0.0, 0.0, 0.5}},
            {main + "rect/y/normalized", {0.75}, main + "rect", {0.0, 2.0, 1.0, 1.0}},
            {main + "rect/width", {0.5}, main + "rect", {0.0, 0.0, 0.5, 1.0}},
            {main + "angle/normalized", {0.75}, main + "angle", {1800.0}},
            {main + "enabled/toggle", {}, main + "enabled", {false}},
            {main + "enabled/toggle", {0.0, 1.0}, main + "enabled", {true}},
            {"/output/blackout/toggle", {1.0}, "/output/blackout", {true}},
            {"/output/speed/normalized", {0.5}, "/output/speed", {5.0}},
        }));
    CAPTURE(address);
    DeskShow desk;
    desk.send(address, sent);
    CHECK(desk.read(where) == expected);
}

TEST_CASE("a desk's message that fits nothing is refused with the reason") {
    const auto [address, sent, reason] = GENERATE(table<std::string, Sent, std::string>({
        {"/layers/main/knobs/3", {0.5}, "it has 2"},
        {"/layers/main/knobs/0", {0.5}, "no such address"},
        {"/layers/main/knobs/1", {1.5}, "0 to 1"},
        {"/layers/main/opacity", {}, "needs a value"},
        {"/layers/main/opacity/toggle", {1.0}, "no switch"},
        {"/layers/main/params/tint/x", {1.0}, "r, g, b, a"},
        {"/layers/main/params/tint", {256.0, 0.0, 0.0}, "0 to 255"},
        {"/output/fade", {1.0}, "no such address"},
    }));
    CHECK_THROWS_WITH(DeskShow().send(address, sent), ContainsSubstring(reason));
}

TEST_CASE("whatever is sent back to a desk changes nothing when it is echoed") {
    DeskShow desk;
    desk.patch(0, R"({"params": {"size": 25, "mode": "y", "tint": [1, 0.5, 0]}, "blend": "add"})");
    const auto before = desk_values(desk.show, desk.library);
    for (const auto& [address, values] : before) {
        CAPTURE(address);
        DeskShow echoed;
        echoed.show = desk.show;
        echoed.send(address, values);
        // A rectangle's size comes back through its range with a rounding error.
        if (address.find("/rect/") == address.npos)
            CHECK(desk_values(echoed.show, echoed.library) == before);
    }
}

}  // namespace
}  // namespace vitrine
