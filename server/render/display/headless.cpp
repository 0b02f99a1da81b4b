// A GL context with no display, through EGL.

// glad's header has a copy of khrplatform.h that lacks this name, and hides the system's.
#define KHRONOS_APIENTRY
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <array>
#include <condition_variable>
#include <utility>

#include "base/problem.hpp"
#include "loaders/gl_table.hpp"
#include "render/display/display.hpp"

namespace vitrine {
namespace {

template <class Function>
Function egl_function(const char* name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

/// Each GPU, and then Mesa's surfaceless platform, which falls back to software.
std::vector<EGLDisplay> egl_candidates() {
    std::vector<EGLDisplay> displays;
    const auto list = egl_function<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
    const auto ask = egl_function<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (list && ask) list(devices.size(), devices.data(), &count);
    for (int i = 0; i < count; ++i) {
        const char* extensions = ask(devices.at(i), EGL_EXTENSIONS);
        if (extensions && std::string_view(extensions).find("_software") != std::string::npos)
            continue;
        displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices.at(i), nullptr));
    }
    displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    return displays;
}

class Headless : public Display {
public:
    explicit Headless(PictureSize size) : size_(size) {
        const std::vector<EGLDisplay> candidates = egl_candidates();
        if (std::ranges::none_of(candidates, [this](EGLDisplay each) { return open(each); })) {
            throw Problem(Cause::Internal,
                          "EGL offers no OpenGL 3.3; install your GPU's driver, or Mesa's software "
                          "one (Debian: libegl-mesa0 and libgl1-mesa-dri)");
        }
        load_gl(eglGetProcAddress);
    }

    ~Headless() override {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display_, context_);
    }

    std::string_view mode() const override { return "headless"; }
    PictureSize size() const override { return size_; }

    bool wait(double seconds) override {
        std::unique_lock lock(mutex_);
        if (seconds > 0) {
            alarm_.wait_for(lock, std::chrono::duration<double>(seconds),
                            [this] { return woken_; });
        }
        woken_ = false;
        return false;
    }

    void wake() override {
        const std::lock_guard lock(mutex_);
        woken_ = true;
        alarm_.notify_one();
    }

private:
    bool open(EGLDisplay display) {
        if (display == EGL_NO_DISPLAY || !eglInitialize(display, nullptr, nullptr)) return false;
        constexpr std::array<EGLint, 7> core{EGL_CONTEXT_MAJOR_VERSION,
                                             3,
                                             EGL_CONTEXT_MINOR_VERSION,
                                             3,
                                             EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                             EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                             EGL_NONE};
        eglBindAPI(EGL_OPENGL_API);
        display_ = display;
        context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, core.data());
        if (context_ != EGL_NO_CONTEXT &&
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_)) {
            return true;
        }
        eglTerminate(display);
        return false;
    }

    PictureSize size_;
    EGLDisplay display_ = EGL_NO_DISPLAY;
    EGLContext context_ = EGL_NO_CONTEXT;
    std::mutex mutex_;  ///< guards woken_
    std::condition_variable alarm_;
    bool woken_ = false;
};

}  // namespace

std::unique_ptr<Display> open_headless(PictureSize size) {
    return std::make_unique<Headless>(size);
}

}  // namespace vitrine
