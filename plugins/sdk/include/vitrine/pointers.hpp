#pragma once

// Everyone who points at the picture. Declare `.all_pointers = true`, or there is one at most.

#include <vitrine/pointers.h>

#include <vector>
#include <vitrine/frame.hpp>
#include <vitrine/host.hpp>

namespace vitrine {

/// Places are 0 to 1 from the canvas's top left; a drag may go beyond.
struct Finger {
    uint32_t id = 0;  ///< the same all through one press
    glm::vec2 at{};
    glm::vec2 previous{};  ///< in the frame before, or where its press began
    bool down = false;     ///< else it hovers
    bool pressed = false;  ///< this is the first frame of its press
};

/// For use inside `render`. A Vitrine that is too old for this gives the frame's one pointer.
inline std::vector<Finger> pointers(const Frame& frame) {
    const auto* extension = static_cast<const vitrine_pointers_extension*>(
        host()->get_extension(host(), VITRINE_POINTERS_EXTENSION));
    std::vector<Finger> all;
    if (!extension) {
        if (frame.pointer_present())
            all.push_back({0, frame.pointer(), frame.pointer(), frame.pointer_down()});
        return all;
    }
    const vitrine_pointer* raw = nullptr;
    for (std::size_t left = extension->read(host(), &raw); left > 0; --left, ++raw) {
        all.push_back({raw->id, glm::vec2(raw->x, raw->y),
                       glm::vec2(raw->previous_x, raw->previous_y),
                       (raw->flags & VITRINE_POINTER_DOWN) != 0,
                       (raw->flags & VITRINE_POINTER_PRESSED) != 0});
    }
    return all;
}

}  // namespace vitrine
