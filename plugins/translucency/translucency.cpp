#include <algorithm>
#include <array>
#include <memory>
#include <vitrine/camera.hpp>
#include <vitrine/effect.hpp>
#include <vitrine/glow.hpp>
#include <vitrine/off_center.hpp>

#include "caption.hpp"
#include "shaders.hpp"

vitrine::Bool opaque_switch(const char* id, const char* label) {
    return {id,
            {.label = label,
             .group = "Opaque faces",
             .description = "Draw this face solid, whatever the alpha."}};
}

struct TranslucencyParams {
    vitrine::Float alpha{"alpha",
                         {.value = 0.5,
                          .group = "Blending",
                          .description = "How much of what lies behind it a face replaces."}};
    vitrine::Choice mode{
        "mode",
        {.options = {{"sorted"}, {"depth-test", "Depth test"}, {"no-depth-test", "No depth test"}},
         .group = "Blending",
         .description = "Far faces first, which is right; or a fixed order, which goes wrong one "
                        "way with the depth test and another way without."}};
    vitrine::Bool caption{"caption",
                          {.group = "Blending", .description = "Write the mode on the picture."}};
    vitrine::Bool opaque_px = opaque_switch("opaque_px", "+x, red");
    vitrine::Bool opaque_nx = opaque_switch("opaque_nx", "-x, green");
    vitrine::Bool opaque_py = opaque_switch("opaque_py", "+y, blue");
    vitrine::Bool opaque_ny = opaque_switch("opaque_ny", "-y, cyan");
    vitrine::Bool opaque_pz = opaque_switch("opaque_pz", "+z, yellow");
    vitrine::Bool opaque_nz = opaque_switch("opaque_nz", "-z, magenta");
    vitrine::Color background{"background",
                              {.value = {0.06, 0.07, 0.12, 1},
                               .group = "Look",
                               .description = "The colour behind the cube."}};
    vitrine::Color edge_color{"edge_color",
                              {.label = "Edge colour",
                               .group = "Look",
                               .description = "The colour of the lines along the cube's edges."}};
    vitrine::Float edge_width{
        "edge_width",
        {.value = 0.3,
         .max = 2,
         .unit = "%",
         .group = "Look",
         .description = "The width of those lines, as a share of the picture's shorter side."}};
    vitrine::View view = vitrine::view(
        {.rotation = {0.22, 0, 0, 0.9755}, .spin = 0.3, .distance = 5, .min_distance = 1.8});
    vitrine::Point center = vitrine::center();
    vitrine::Choice look{"look",
                         {.options = {{"plain"}, {"stained-glass", "Stained glass"}},
                          .group = "Look",
                          .description = "Flat colours, or leaded rose windows round a lamp."}};
    vitrine::Float lamp{"lamp",
                        {.value = 0.5,
                         .group = "Look",
                         .description = "How bright the lamp in the stained glass is."}};
};

struct Face {
    int index;  ///< in vitrine::cube()
    glm::vec3 normal;
    glm::vec3 color;
};

constexpr std::array<Face, 6> fixed_order{{{0, {1, 0, 0}, {1, 0, 0}},
                                           {1, {-1, 0, 0}, {0, 1, 0}},
                                           {2, {0, 1, 0}, {0, 0, 1}},
                                           {3, {0, -1, 0}, {0, 1, 1}},
                                           {4, {0, 0, 1}, {1, 1, 0}},
                                           {5, {0, 0, -1}, {1, 0, 1}}}};

class Translucency {
public:
    void render(const vitrine::Frame& whole, const TranslucencyParams& params) {
        const vitrine::OffCenter shifted(whole, params.center);
        const vitrine::Frame frame = shifted.frame();
        const glm::vec4 background = params.background.value();
        const glm::vec4 premultiplied(glm::vec3(background) * background.a, background.a);
        glClearBufferfv(GL_COLOR, 0, &premultiplied.r);

        const vitrine::Camera camera(frame, params.view);
        const bool stained = params.look == "stained-glass";
        if (stained) draw_cast_light(frame, params, camera);
        std::array faces = fixed_order;
        if (params.mode == "sorted") {
            // A face's centre is its normal, so this puts the furthest from the eye first.
            std::ranges::sort(
                faces, {}, [&](const Face& face) { return glm::dot(face.normal, camera.eye()); });
        }

        if (params.mode == "depth-test") glEnable(GL_DEPTH_TEST);
        for (const Face& face : faces) {
            draw_face(frame, params, camera, face);
            if (!stained) draw_edges(frame, params, camera, face);
        }
        glDisable(GL_DEPTH_TEST);

        if (params.caption)
            pen_.draw(whole, caption(params.mode.value(), {0, frame.extent().y - 0.14F}));
    }

private:
    /// Made when first wanted, so that the plain look compiles none of it.
    struct StainedGlass {
        vitrine::Program window{shaders::face_vert, shaders::window_frag};
        vitrine::FullscreenPass cast{shaders::cast_frag};
        vitrine::FullscreenPass stretch{shaders::stretch_frag};
        vitrine::Glow glow;
    };

    StainedGlass& stained_glass() {
        if (!glass_) glass_ = std::make_unique<StainedGlass>();
        return *glass_;
    }

    void draw_cast_light(const vitrine::Frame& frame, const TranslucencyParams& params,
                         const vitrine::Camera& camera) {
        StainedGlass& glass = stained_glass();
        const int divisor = std::max(std::min(frame.canvas().x, frame.canvas().y) / 180, 1);
        glass.cast.use(glass.glow.begin(frame, divisor), params).set(camera);
        glass.cast.draw();
        glass.glow.blur();
        frame.bind();
        vitrine::blend_over();
        glass.stretch.use(frame).set(glass.glow);
        glass.stretch.draw();
    }

    void draw_face(const vitrine::Frame& frame, const TranslucencyParams& params,
                   const vitrine::Camera& camera, const Face& face) {
        const std::array<bool, 6> opaque{params.opaque_px, params.opaque_nx, params.opaque_py,
                                         params.opaque_ny, params.opaque_pz, params.opaque_nz};
        const float alpha = opaque[face.index] ? 1.0F : params.alpha;

        // The target's own alpha adds up as coverage, which keeps it premultiplied.
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glDepthMask(GL_TRUE);
        vitrine::Program& program = params.look == "plain" ? flat_ : stained_glass().window;
        program.use(frame, params).set(camera).set("u_color", glm::vec4(face.color, alpha));
        program.set("u_normal", face.normal);
        cube_.draw_triangles(2 * face.index, 2);
    }

    /// Smooth lines round a face hide its jagged border.
    void draw_edges(const vitrine::Frame& frame, const TranslucencyParams& params,
                    const vitrine::Camera& camera, const Face& face) {
        const auto faces_eye = [&](const Face& f) { return glm::dot(f.normal, camera.eye()) > 1; };
        const auto depth = [&](const glm::vec3& corner) {
            const glm::vec4 clip = camera.clip() * glm::vec4(corner, 1);
            return clip.z / clip.w;
        };
        std::vector<vitrine::Stroke> edges;
        for (const Face& other : fixed_order) {
            const glm::vec3 half_edge = glm::cross(face.normal, other.normal);
            if (half_edge == glm::vec3(0)) continue;
            const glm::vec3 from = face.normal + other.normal - half_edge;
            const glm::vec3 to = face.normal + other.normal + half_edge;
            // For the depth test an edge counts as nearer than it is, or its faces would fray it.
            const bool in_front = faces_eye(face) || faces_eye(other);
            const glm::vec2 depths =
                in_front ? glm::vec2(-0.99F) : glm::vec2(depth(0.95F * from), depth(0.95F * to));
            edges.push_back({camera.project(from), camera.project(to), params.edge_color.value(),
                             params.edge_width / 50, depths});
        }
        glDepthMask(GL_FALSE);
        pen_.draw(frame, edges);
    }

    vitrine::Program flat_{shaders::face_vert, shaders::face_frag};
    vitrine::Mesh cube_{vitrine::cube()};
    vitrine::Pen pen_;
    std::unique_ptr<StainedGlass> glass_;
};

VITRINE_EFFECT(Translucency, TranslucencyParams, .id = "translucency", .name = "Translucency",
               .description = "A see-through cube that shows why the order of blending matters.")
