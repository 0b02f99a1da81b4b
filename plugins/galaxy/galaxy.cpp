#include <algorithm>
#include <tuple>
#include <vitrine/effect.hpp>
#include <vitrine/glow.hpp>

#include "params.hpp"
#include "shaders.hpp"

namespace {

int shorter_side(const vitrine::Frame& frame) {
    return std::min(frame.canvas().x, frame.canvas().y);
}

/// The disk's glow and dust as seen face on, painted again only when their look changes.
class DiskMap {
public:
    DiskMap() {
        clouds_.resize({512, 512});
        vitrine::FullscreenPass clouds(shaders::clouds_frag);
        clouds.use().set("u_size", 512.0);
        clouds.draw();
    }

    void update(const vitrine::Frame& frame, const GalaxyParams& params) {
        const Look look{params.arms,
                        params.curvature,
                        params.smear,
                        params.seed,
                        params.nebulae,
                        params.arm_color.value(),
                        params.bulge_color.value()};
        const int size = std::clamp(shorter_side(frame), 64, 2048);
        if (!map_.resize({size, size}) && look == look_) return;
        look_ = look;
        map_.bind();
        paint_.use(frame, params).bind("u_clouds", clouds_.texture()).set("u_size", float(size));
        paint_.draw();
    }

    GLuint texture() const { return map_.texture(); }

private:
    using Look = std::tuple<int, float, float, int, float, glm::vec4, glm::vec4>;

    vitrine::FullscreenPass paint_{shaders::map_frag};
    vitrine::Target clouds_{{.wrap = GL_REPEAT}};
    vitrine::Target map_;
    Look look_;
};

class Galaxy {
public:
    void render(const vitrine::Frame& whole, const GalaxyParams& params) {
        const vitrine::OffCenter shifted(whole, params.center);
        const vitrine::Frame frame = shifted.frame();
        const vitrine::Camera camera(frame, params.view, {0, 0, 1});
        map_.update(frame, params);

        glBindVertexArray(no_attributes_);
        const vitrine::Frame small = glow_.begin(frame, 2);
        glow_.clear();
        haze_.use(small, params).set(camera).bind("u_map", map_.texture());
        glDrawArrays(GL_TRIANGLE_FAN, 0, hull_corners);

        frame.bind();
        glClear(GL_COLOR_BUFFER_BIT);
        stretch_.use(frame, params).set(camera).set(glow_);
        glDrawArrays(GL_TRIANGLE_FAN, 0, hull_corners);
        // A software renderer can fill those pixels while this thread places the stars.
        glFlush();

        // 1 - (1 - a)(1 - b) adds light as film does: crowds of stars near white but never clip.
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
        glEnable(GL_PROGRAM_POINT_SIZE);

        const vitrine::Camera unspun(frame, vitrine::Camera::quaternion(params.view.rotation),
                                     params.view.distance, params.view.fov);
        draw_points(sky_.use(frame, params), frame, unspun, sky_stars);
        draw_points(stars_.use(frame, params).bind("u_map", map_.texture()), frame, camera,
                    params.stars);
    }

private:
    static constexpr int hull_corners = 24;  ///< as in hull.vert
    static constexpr int sky_stars = 12'000;

    /// GL drops a point whose centre is outside the viewport, so the viewport gets a margin.
    static void draw_points(vitrine::Program& program, const vitrine::Frame& frame,
                            const vitrine::Camera& camera, int count) {
        constexpr int margin = 32;
        const glm::ivec2 padded = frame.size() + 2 * margin;
        const glm::vec3 shrink(glm::vec2(frame.size()) / glm::vec2(padded), 1);
        glViewport(-margin, -margin, padded.x, padded.y);
        program.set(camera)
            .set("u_clip", glm::scale(glm::mat4(1), shrink) * camera.clip())
            .set("u_largest_radius", float{margin});
        glDrawArrays(GL_POINTS, 0, count);
    }

    DiskMap map_;
    vitrine::Glow glow_;
    vitrine::Program haze_{shaders::hull_vert, shaders::haze_frag};
    vitrine::Program stretch_{shaders::hull_vert, shaders::stretch_frag};
    vitrine::Program stars_{shaders::stars_vert, shaders::star_frag};
    vitrine::Program sky_{shaders::sky_vert, shaders::star_frag};
    vitrine::VertexArray no_attributes_;
};

}  // namespace

VITRINE_EFFECT(Galaxy, GalaxyParams, .id = "galaxy", .name = "Galaxy",
               .description = "A spiral galaxy of up to two million stars, with glow and dust.",
               .covers = true)
