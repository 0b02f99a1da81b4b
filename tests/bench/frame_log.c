// Preloaded into the program, it appends a line to the file FRAME_LOG for each frame presented: the
// milliseconds of the monotonic clock, of the presenting thread's CPU, and of its process's.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double milliseconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

void glfwSwapBuffers(void* window) {
    static void (*swap)(void*);
    static FILE* log;
    if (!swap) {
        swap = dlsym(RTLD_NEXT, "glfwSwapBuffers");
        log = fopen(getenv("FRAME_LOG"), "ae");
    }
    swap(window);
    fprintf(log, "%.3f %.3f %.3f\n", milliseconds(CLOCK_MONOTONIC),
            milliseconds(CLOCK_THREAD_CPUTIME_ID), milliseconds(CLOCK_PROCESS_CPUTIME_ID));
    fflush(log);
}
