// A GL context with no display, through EGL.

#include <algorithm>
#include <array>
#include <condition_variable>
#include <utility>

#include "base/problem.hpp"
#include "loaders/gl_table.hpp"
#include "render/display/display.hpp"
#include "render/display/egl.hpp"

namespace vitrine {
namespace {

template <class Function>
Function egl_function(const char* name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

/// Each GPU or, with `software`, Mesa's software renderer.
std::vector<EGLDisplay> egl_devices(bool software) {
    std::vector<EGLDisplay> displays;
    const auto list = egl_function<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
    const auto ask = egl_function<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (list && ask) list(devices.size(), devices.data(), &count);
    for (int i = 0; i < count; ++i) {
        const char* extensions = ask(devices.at(i), EGL_EXTENSIONS);
        const std::string_view offered = extensions ? extensions : "";
        if ((offered.find("_software") != std::string::npos) != software) continue;
        displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices.at(i), nullptr));
    }
    return displays;
}

EGLContext create_egl_context(EGLDisplay display, bool robust) {
    std::vector<EGLint> wanted{
        EGL_CONTEXT_MAJOR_VERSION,       3,
        EGL_CONTEXT_MINOR_VERSION,       3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT};
    if (robust) {
        wanted.push_back(EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY);
        wanted.push_back(EGL_LOSE_CONTEXT_ON_RESET);
    }
    wanted.push_back(EGL_NONE);
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
}

class Headless : public Display {
public:
    explicit Headless(PictureSize size) : size_(size) {
        const auto opens = [this](EGLDisplay each) { return open(each); };
        // The surfaceless platform takes software by itself, but only where there is no GPU at all.
        gpu_refused_ =
            std::ranges::none_of(egl_devices(false), opens) &&
            !open(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
        if (gpu_refused_ && std::ranges::none_of(egl_devices(true), opens)) {
            throw Problem(Cause::Internal,
                          "the GPU offers no OpenGL 3.3, or there is none; install Mesa's software "
                          "renderer, in Debian libegl-mesa0 and libgl1-mesa-dri");
        }
        load_gl(eglGetProcAddress);
    }

    ~Headless() override {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display_, context_);
    }

    std::string_view mode() const override { return "headless"; }
    bool gpu_refused() const override { return gpu_refused_; }
    void arrange(const ScreenLayout& layout) override { canvas_ = layout.canvas; }
    PictureSize size() const override { return canvas_.value_or(size_); }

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
        eglBindAPI(EGL_OPENGL_API);
        display_ = display;
        context_ = create_egl_context(display, true);
        if (context_ == EGL_NO_CONTEXT) context_ = create_egl_context(display, false);
        if (context_ != EGL_NO_CONTEXT &&
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_)) {
            return true;
        }
        eglTerminate(display);
        return false;
    }

    PictureSize size_;
    std::optional<PictureSize> canvas_;
    EGLDisplay display_ = EGL_NO_DISPLAY;
    EGLContext context_ = EGL_NO_CONTEXT;
    bool gpu_refused_ = false;
    std::mutex mutex_;  ///< guards woken_
    std::condition_variable alarm_;
    bool woken_ = false;
};

}  // namespace

std::unique_ptr<Display> open_headless(PictureSize size) {
    return std::make_unique<Headless>(size);
}

}  // namespace vitrine
