// Preloaded into a headless program, it says that textures can be MAX_SIDE pixels a side.

#define _GNU_SOURCE
#include <EGL/egl.h>
#include <dlfcn.h>
#include <string.h>

#ifndef MAX_SIDE
#define MAX_SIDE 1024
#endif

enum { gl_max_texture_size = 0x0D33 };

static void (*real_get_integers)(unsigned name, int* values);

static void get_integers(unsigned name, int* values) {
    real_get_integers(name, values);
    if (name == gl_max_texture_size) *values = MAX_SIDE;
}

__eglMustCastToProperFunctionPointerType eglGetProcAddress(const char* name) {
    void* found = ((__typeof__(&eglGetProcAddress))dlsym(RTLD_NEXT, "eglGetProcAddress"))(name);
    if (strcmp(name, "glGetIntegerv") != 0) return found;
    real_get_integers = found;
    return (void*)get_integers;
}
