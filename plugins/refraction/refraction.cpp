#include <vitrine/effect.hpp>
#include <vitrine/off_center.hpp>
#include <vitrine/skybox.hpp>

#include "shaders.hpp"

struct RefractionParams {
    vitrine::Float ior{
        "ior",
        {.value = 1.8,
         .min = 1,
         .max = 2.5,
         .label = "Index of refraction",
         .group = "Glass",
         .description = "How much light bends: air is 1, water 1.33, glass 1.5, diamond 2.42."}};
    vitrine::Choice surfaces{
        "surfaces",
        {.value = "two",
         .options = {{"one"}, {"two"}},
         .group = "Glass",
         .description = "Bend the ray only where it enters, or again where it leaves."}};
    vitrine::Float fresnel{
        "fresnel",
        {.value = 0.7,
         .group = "Glass",
         .description = "How much the surface mirrors, most of all at the rim."}};
    vitrine::Float dispersion{
        "dispersion",
        {.value = 0.2,
         .group = "Glass",
         .description = "How much more blue bends than red, which gives rainbow fringes."}};
    vitrine::Color tint{
        "tint", {.group = "Glass", .description = "The colour of the glass where it is thickest."}};
    vitrine::Environment environment{
        "environment", {.group = "Scene", .description = "The world around the sphere."}};
    vitrine::View view =
        vitrine::view({.spin = 0.1, .distance = 2.9, .min_distance = 1.05, .fov = 54});
    vitrine::Point center = vitrine::center();
};

class Refraction {
public:
    void render(const vitrine::Frame& whole, const RefractionParams& params) {
        const vitrine::OffCenter shifted(whole, params.center);
        const vitrine::Frame frame = shifted.frame();
        const vitrine::Camera camera(frame, params.view);
        sky_.draw(frame, camera, params.environment, 1);

        vitrine::blend_over();
        const std::string features = vitrine::define("TWO_SURFACES", params.surfaces == "two") +
                                     vitrine::define("FRESNEL", params.fresnel > 0) +
                                     vitrine::define("DISPERSION", params.dispersion > 0);
        glass_[features].use(frame, params).set(camera);
        disc_.draw();
    }

private:
    vitrine::Skybox sky_;
    vitrine::ProgramVariants glass_{shaders::glass_vert, shaders::glass_frag};
    vitrine::Mesh disc_{vitrine::ring(16)};
};

VITRINE_EFFECT(Refraction, RefractionParams, .id = "refraction", .name = "Refraction",
               .description = "A glass sphere that bends the world around it.", .covers = true)
