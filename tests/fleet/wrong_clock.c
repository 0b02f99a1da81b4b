/* Preloaded, it sets a program's real-time clock ahead by AHEAD_MS. */

#define _GNU_SOURCE
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#ifndef AHEAD_MS
#define AHEAD_MS 50
#endif

int clock_gettime(clockid_t clock, struct timespec* now) {
    const long long second = 1000000000;
    const int result = (int)syscall(SYS_clock_gettime, clock, now);
    if (result == 0 && clock == CLOCK_REALTIME) {
        const long long wrong = now->tv_sec * second + now->tv_nsec + AHEAD_MS * 1000000LL;
        *now = (struct timespec){wrong / second, wrong % second};
    }
    return result;
}
