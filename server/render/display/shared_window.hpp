#pragma once

#include <memory>

#include "render/surface.hpp"

struct GLFWwindow;

namespace vitrine {

/// A further window, hidden at first. GLFW gives each a context of its own, which shares only
/// textures with the one that draws, so its picture goes through one.
class SharedWindow {
public:
    /// Null, after logging why, if it cannot be opened.
    static std::unique_ptr<SharedWindow> open(GLFWwindow* drawing, std::size_t number,
                                              PictureSize size);

    explicit SharedWindow(GLFWwindow* window) : window_(window) {}

    GLFWwindow* get() const { return window_.get(); }
    /// Directs drawing to its picture.
    void bind(PictureSize size);
    /// Once that drawing has finished. Its context stays current, for the swap.
    void copy_in_own_context();

private:
    struct Destroy {
        void operator()(GLFWwindow* window) const;
    };
    std::unique_ptr<GLFWwindow, Destroy> window_;
    Surface picture_;
    GLuint texture_ = 0;
};

}  // namespace vitrine
