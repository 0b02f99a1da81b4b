// Fills the picture with what it has been told: red counts the presses that are held, green all
// presses so far, and blue adds up how far they have moved to the right.

#include <vitrine/effect.hpp>
#include <vitrine/pointers.hpp>

namespace {

class Fingers {
public:
    struct Params {};

    void render(const vitrine::Frame& frame, const Params& /*params*/) {
        float held = 0;
        for (const vitrine::Finger& finger : vitrine::pointers(frame)) {
            if (!finger.down) continue;
            ++held;
            presses_ += finger.pressed ? 1 : 0;
            travel_ += finger.at.x - finger.previous.x;
        }
        glClearColor(held / 255, presses_ / 255, travel_, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }

private:
    float presses_ = 0;
    float travel_ = 0;
};

}  // namespace

VITRINE_EFFECT(Fingers, Fingers::Params, .id = "fingers", .stateful = true, .all_pointers = true)
