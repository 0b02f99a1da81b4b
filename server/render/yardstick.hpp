#pragma once

#include "render/passes.hpp"

namespace vitrine {

/// One full-screen textured pass: the unit in which effects' costs compare between machines.
class Yardstick {
public:
    explicit Yardstick(PictureSize size);
    void draw();

private:
    LinkedProgram program_;
    VertexArray no_attributes_;
    Surface source_;
    Surface target_;
};

}  // namespace vitrine
