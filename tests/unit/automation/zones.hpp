#pragma once

#include <cstdint>
#include <cstdlib>
#include <ctime>

#include "catch.hpp"

namespace vitrine {

/// Makes a zone of the system's time zone database the local one.
struct LocalZone {
    explicit LocalZone(const char* name) {
        setenv("TZ", name, 1);
        tzset();
    }
    ~LocalZone() {
        unsetenv("TZ");
        tzset();
    }
};

inline std::tm local_time(std::time_t time) {
    std::tm local{};
    localtime_r(&time, &local);
    return local;
}

/// From "2025-03-30 01:00", in UTC.
inline std::int64_t utc(const char* text) {
    std::tm time{};
    REQUIRE(strptime(text, "%F %R", &time));
    return timegm(&time);
}

}  // namespace vitrine
