#pragma once

// EGL's headers, in a form that can stand beside glad's.

// glad's header has a copy of khrplatform.h that lacks this name, and hides the system's.
#define KHRONOS_APIENTRY
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
