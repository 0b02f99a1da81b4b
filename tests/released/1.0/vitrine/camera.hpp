#pragma once

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <numbers>
#include <vitrine/frame.hpp>
#include <vitrine/params.hpp>
#include <vitrine/program.hpp>

namespace vitrine {

/// The four parameters of a 3D effect that people turn and zoom. Make it with `view`.
struct View {
    Rotation rotation;
    Rate spin;
    Float distance;
    Float fov;
};

struct ViewSpec {
    glm::dvec4 rotation{0, 0, 0, 1};
    double spin = 0.2;
    double distance = 4, min_distance = 1.2, max_distance = 50;
    double fov = 45;
};

inline View view(const ViewSpec& spec) {
    return {
        {"rotation",
         {.value = spec.rotation,
          .role = Role::View,
          .group = "View",
          .description = "Drag the picture to turn the scene."}},
        {"spin",
         {.value = spec.spin,
          .min = -10,
          .max = 10,
          .period = 2 * std::numbers::pi,
          .unit = "rad/s",
          .group = "View",
          .description = "How fast it turns by itself."}},
        {"distance",
         {.value = spec.distance,
          .min = spec.min_distance,
          .max = spec.max_distance,
          .role = Role::Zoom,
          .group = "View",
          .description = "From the camera to the centre. Use the wheel, or pinch."}},
        {"fov",
         {.value = spec.fov,
          .min = 5,
          .max = 150,
          .unit = "°",
          .label = "Field of view",
          .group = "View",
          .description = "The angle across the picture's shorter side."}},
    };
}

/// A camera on +z that looks at the origin of a right-handed scene with y up.
class Camera {
public:
    /// `turn` takes scene directions to the camera's.
    Camera(const Frame& frame, const glm::quat& turn, float distance, float fov_degrees)
        : turn_(glm::mat3_cast(turn)),
          distance_(distance),
          tangent_(std::tan(glm::radians(fov_degrees) / 2)),
          extent_(frame.extent()) {
        const glm::vec2 canvas(frame.canvas());
        const glm::vec2 half = extent_ * tangent_;
        low_ = (2.0F * glm::vec2(frame.origin()) / canvas - 1.0F) * half;
        high_ = (2.0F * glm::vec2(frame.origin() + frame.size()) / canvas - 1.0F) * half;
    }

    /// The scene is turned by `rotation`, after `spin` about an axis of its own.
    Camera(const Frame& frame, const View& view, const glm::vec3& spin_axis = {0, 1, 0})
        : Camera(frame, quaternion(view.rotation) * glm::angleAxis(view.spin.phase(), spin_axis),
                 view.distance, view.fov) {}

    static glm::quat quaternion(const Rotation& rotation) {
        const glm::vec4 q = rotation.value();
        return {q.w, q.x, q.y, q.z};
    }

    /// From the scene to the camera's space.
    glm::mat4 view() const {
        return glm::translate(glm::mat4(1), {0, 0, -distance_}) * glm::mat4(turn_);
    }

    /// Covers the frame's rectangle of the canvas.
    glm::mat4 projection(float near = 0.05F, float far = 500) const {
        return glm::frustum(low_.x * near, high_.x * near, low_.y * near, high_.y * near, near,
                            far);
    }

    /// From the scene to clip space.
    glm::mat4 clip() const { return projection() * view(); }

    /// Where the camera is, in the scene.
    glm::vec3 eye() const { return glm::transpose(turn_) * glm::vec3(0, 0, distance_); }

    /// `rays * vec3(v_position, 1)` is the scene direction through a pixel, not normalised.
    glm::mat3 rays() const {
        return glm::transpose(turn_) * glm::mat3(tangent_, 0, 0, 0, tangent_, 0, 0, 0, -1);
    }

    /// The unit scene direction through a point given as the pointer is: 0 to 1 from the top left.
    glm::vec3 ray(const glm::vec2& at) const {
        return glm::normalize(rays() *
                              glm::vec3(glm::vec2(2 * at.x - 1, 1 - 2 * at.y) * extent_, 1));
    }

    /// Where a point in front of the camera is seen, in the units of v_position.
    glm::vec2 project(const glm::vec3& point) const {
        const glm::vec3 turned = turn_ * point;
        return glm::vec2(turned) / ((distance_ - turned.z) * tangent_);
    }

    /// The uniforms of "vitrine/camera.glsl". Call it as `program.set(camera)`.
    void set_uniforms(Program& program) const {
        program.set("u_clip", clip()).set("u_rays", rays());
        program.set("u_eye", eye()).set("u_tangent", tangent_);
    }

private:
    glm::mat3 turn_;
    float distance_;
    float tangent_;
    glm::vec2 extent_;
    glm::vec2 low_{};
    glm::vec2 high_{};
};

}  // namespace vitrine
