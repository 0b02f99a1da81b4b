#pragma once

#include <vitrine/camera.hpp>
#include <vitrine/mesh.hpp>
#include <vitrine/program.hpp>

namespace vitrine {

/// An environment, drawn infinitely far away. Draw it first.
class Skybox {
public:
    /// Leaves out what a ball of `hidden_radius` at the origin is going to cover.
    void draw(const Frame& frame, const Camera& camera, const Environment& environment,
              float hidden_radius = 0) {
        program_.use(frame).set(camera).set("u_hidden_radius", hidden_radius);
        program_.bind("u_environment", environment.texture(), GL_TEXTURE_CUBE_MAP);
        ring_.draw();
    }

private:
    Program program_{"vitrine/skybox.vert", "vitrine/skybox.frag"};
    Mesh ring_{ring(16)};
};

}  // namespace vitrine
