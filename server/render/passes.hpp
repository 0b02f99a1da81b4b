#pragma once

#include <map>
#include <string>

#include "render/gl_state.hpp"
#include "render/layer_area.hpp"
#include "render/surface.hpp"
#include "show/show.hpp"

namespace vitrine {

/// The host's own full-screen passes, each compiled when first needed.
class Passes {
public:
    struct Blending {
        Blend blend = Blend::Normal;
        Blend earlier = Blend::Normal;
        double progress = 1;  ///< from the earlier blend to the present one
        double opacity = 1;

        bool operator==(const Blending&) const = default;
    };

    /// Multiplies a surface by `factor`, in place.
    void dim(const Surface& surface, double factor);
    void mix(const Surface& from, const Surface& to, double amount, const Surface& result);
    /// Lays `layer` over its area of `canvas`, and costs no more than that area.
    void blend(const Surface& layer, const LayerArea& area, const Blending& how,
               const Surface& canvas);
    /// Stretches all of `from` over an area of `to`, which may reach past its edges.
    void stretch(const Surface& from, const PixelRect& area, const Surface& to) const;
    /// Makes `part` what lies in a layer's area of `canvas`.
    void cut(const Surface& canvas, const LayerArea& area, Surface& part);

    /// For a pass with uniforms of its own: `use` a file of shaders/host, set them, and `draw` over
    /// the viewport of the bound framebuffer.
    GLuint use(const char* file, const std::string& defines = {});
    void draw(GLuint program, const Surface* first, const Surface* second, double amount);

private:
    bool software_ = gl_is_software();
    std::map<std::string, LinkedProgram> programs_;
    VertexArray no_attributes_;
    Surface backdrop_;  ///< for the blends that GL cannot do by itself
};

}  // namespace vitrine
