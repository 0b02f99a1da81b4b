// Preloaded into the program, it makes the GL driver do what is hard to order from a real one.
// While the file $MOOD/compiling exists, a compile goes on, and notes in $MOOD/held that it does.
// When $MOOD/reset appears, the GPU is reset once.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { UNKNOWN_CONTEXT_RESET = 0x8255 };

static void (*real_compile)(unsigned);

static const char* mood(const char* name) {
    static char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("MOOD"), name);
    return path;
}

static void compile(unsigned shader) {
    if (access(mood("compiling"), F_OK) == 0) close(creat(mood("held"), 0600));
    while (access(mood("compiling"), F_OK) == 0) {
        sched_yield();
    }
    real_compile(shader);
}

static unsigned reset_status(void) {
    return unlink(mood("reset")) == 0 ? UNKNOWN_CONTEXT_RESET : 0;
}

typedef void (*Function)(void);

Function eglGetProcAddress(const char* name) {
    const Function real = ((Function(*)(const char*))dlsym(RTLD_NEXT, "eglGetProcAddress"))(name);
    if (strcmp(name, "glGetGraphicsResetStatusARB") == 0) return (Function)reset_status;
    if (strcmp(name, "glCompileShader") != 0) return real;
    real_compile = (void (*)(unsigned))real;
    return (Function)compile;
}
