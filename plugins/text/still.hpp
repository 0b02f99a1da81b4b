#pragma once

#include <vitrine/frame.hpp>

#include "lettering.hpp"

/// Text that stands still: painted once, and then only copied.
class Still {
public:
    Still(const vitrine::Frame& frame, const Lettering& lettering) {
        const glm::dvec2 origin(frame.origin());
        const glm::dvec2 size(frame.size());
        from_ = glm::clamp(lettering.min() - origin, glm::dvec2(0), size);
        to_ = glm::clamp(lettering.max() - origin, glm::dvec2(0), size);
        if (!empty()) lettering.paint(painted_, origin + glm::dvec2(from_), to_ - from_);
    }

    void draw(const vitrine::Frame& frame) const {
        frame.bind();
        if (to_ - from_ != frame.size()) glClear(GL_COLOR_BUFFER_BIT);
        if (empty()) return;
        glBindFramebuffer(GL_READ_FRAMEBUFFER, painted_.framebuffer());
        glBlitFramebuffer(0, 0, painted_.size().x, painted_.size().y, from_.x, from_.y, to_.x,
                          to_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }

private:
    bool empty() const { return to_.x <= from_.x || to_.y <= from_.y; }

    vitrine::Target painted_;
    glm::ivec2 from_{0};
    glm::ivec2 to_{0};
};
