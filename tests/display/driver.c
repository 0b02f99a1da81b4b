// Preloaded into the program, it reports what is asked of the driver. With OLD_GPU set, it also
// refuses every context that is not one of Mesa's software renderer, as a Raspberry Pi does.

#define _GNU_SOURCE
#define GLFW_INCLUDE_NONE
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLFW/glfw3.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REAL(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))

static EGLDisplay software_device;
static int software_at_init;

static int allowed(int software) {
    return !getenv("OLD_GPU") || (software && !getenv("NO_SOFTWARE"));
}

EGLDisplay eglGetPlatformDisplay(EGLenum platform, void* native, const EGLAttrib* attributes) {
    EGLDisplay display = REAL(eglGetPlatformDisplay)(platform, native, attributes);
    if (platform == EGL_PLATFORM_DEVICE_EXT) {
        PFNEGLQUERYDEVICESTRINGEXTPROC ask = (void*)eglGetProcAddress("eglQueryDeviceStringEXT");
        if (strstr(ask(native, EGL_EXTENSIONS), "EGL_MESA_device_software"))
            software_device = display;
    }
    return display;
}

EGLContext eglCreateContext(EGLDisplay display, EGLConfig config, EGLContext shared,
                            const EGLint* attributes) {
    if (!allowed(display == software_device)) return EGL_NO_CONTEXT;
    return REAL(eglCreateContext)(display, config, shared, attributes);
}

// Mesa chooses its driver once for each connection to the display.
int glfwInit(void) {
    software_at_init = getenv("LIBGL_ALWAYS_SOFTWARE") != NULL;
    return REAL(glfwInit)();
}

GLFWwindow* glfwCreateWindow(int width, int height, const char* title, GLFWmonitor* monitor,
                             GLFWwindow* shared) {
    // There is no OpenGL 9, so the refusal is the real driver's.
    if (!allowed(software_at_init)) glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 9);
    // Xvfb's GLX has no robust contexts.
    if (getenv("THROUGH_EGL")) glfwWindowHint(GLFW_CONTEXT_CREATION_API, GLFW_EGL_CONTEXT_API);
    GLFWwindow* window = REAL(glfwCreateWindow)(width, height, title, monitor, shared);
    if (window) {
        const int strategy = glfwGetWindowAttrib(window, GLFW_CONTEXT_ROBUSTNESS);
        fprintf(stderr, "driver: %s\n",
                strategy == GLFW_LOSE_CONTEXT_ON_RESET ? "robust" : "plain");
    }
    return window;
}

void glfwSwapInterval(int interval) {
    fprintf(stderr, "driver: interval %d\n", interval);
    REAL(glfwSwapInterval)(interval);
}
