#pragma once

#include <memory>

#include "image/picture.hpp"

struct GLFWwindow;

namespace vitrine {

/// GLFW with one window, whose OpenGL 3.3 context is current. The context is a robust one where
/// the driver has that, and Mesa's software renderer's where the GPU has none.
class GlWindow {
public:
    /// Throws a Problem with the cause and the cure.
    explicit GlWindow(PictureSize size);

    GLFWwindow* get() const { return window_.get(); }
    bool gpu_refused() const { return gpu_refused_; }
    bool on_wayland() const { return on_wayland_; }

private:
    struct Terminate {
        void operator()(GLFWwindow* window) const;
    };
    std::unique_ptr<GLFWwindow, Terminate> window_;
    bool gpu_refused_ = false;
    bool on_wayland_ = false;
};

}  // namespace vitrine
