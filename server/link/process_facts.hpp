#pragma once

#include <cstdint>

namespace vitrine {

// What Linux tells of a process. One that has gone gives zeros.

struct Activity {
    char main_state = '?';  ///< as ps shows it: 'R' running, 'S' asleep, 'T' stopped
    bool runnable = false;  ///< some thread has a core, or waits for one
    /// That thread is neither the main one nor one that runs shaders in software.
    bool helper_runnable = false;
    /// It is one of Mesa's queues, which have a colon in their names.
    bool driver_runnable = false;
    double cpu_seconds = 0;
};

Activity activity_of(int pid);

struct Usage {
    std::uint64_t resident_bytes = 0;
    int descriptors = 0;
    int threads = 0;
};

Usage usage_of(int pid);

}  // namespace vitrine
