#include "base/rate_limit.hpp"

#include "catch.hpp"

using vitrine::RateLimit;

TEST_CASE("a rate limit allows its burst and then its rate, and saves up no more than a burst") {
    RateLimit limit(4, 10);
    const auto taken_at = [&](double now) {
        int count = 0;
        while (limit.take(now))
            ++count;
        return count;
    };
    CHECK(taken_at(100) == 10);
    CHECK(taken_at(100.125) == 0);
    CHECK(taken_at(101) == 4);
    CHECK(taken_at(50) == 0);
    CHECK(taken_at(5000) == 10);
}
