#pragma once

#include <cstdio>
#include <cstdlib>

/// Ends the run in a way that makes libFuzzer keep the input.
inline void expect(bool holds, const char* promise) {
    if (holds) return;
    std::fprintf(stderr, "Broken: %s\n", promise);
    std::abort();
}
