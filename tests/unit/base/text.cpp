#include "base/text.hpp"

#include <vector>

#include "catch.hpp"

using namespace vitrine;

TEST_CASE("a text is a number only as a whole, and may have either sign") {
    CHECK(parse_number("+5") == 5.0);
    CHECK(parse_number("-2.5e1") == -25.0);
    for (const char* text : {"", "+", "+-5", "++5", "5 W", "1,5"}) {
        CHECK_FALSE(parse_number(text));
    }
}

TEST_CASE("a short list says so only if it leaves something out") {
    const std::vector<std::string> items{"a", "b", "c"};
    CHECK(short_list(items, 3) == "a, b, c");
    CHECK(short_list(items, 2) == "a, b and more");
}
