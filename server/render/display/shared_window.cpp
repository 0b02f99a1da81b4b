#include "render/display/shared_window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <spdlog/spdlog.h>

namespace vitrine {

std::unique_ptr<SharedWindow> SharedWindow::open(GLFWwindow* drawing, std::size_t number,
                                                 PictureSize size) {
    // The other hints stand as they were for the first window, whose context this must match.
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    const std::string title = fmt::format("Vitrine, screen {}", number);
    if (auto* window = glfwCreateWindow(size.width, size.height, title.c_str(), nullptr, drawing))
        return std::make_unique<SharedWindow>(window);
    const char* reason = nullptr;
    glfwGetError(&reason);
    spdlog::error("no window can be opened for screen {} ({})", number,
                  reason ? reason : "no reason given");
    return nullptr;
}

void SharedWindow::bind(PictureSize size) {
    picture_.resize(size);
    texture_ = picture_.texture();
    picture_.bind();
}

void SharedWindow::copy_in_own_context() {
    glfwMakeContextCurrent(window_.get());
    const auto [width, height] = picture_.size();
    const Framebuffer source;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    // The other context draws into the texture again without asking.
    glFinish();
}

void SharedWindow::Destroy::operator()(GLFWwindow* window) const {
    glfwDestroyWindow(window);
}

}  // namespace vitrine
