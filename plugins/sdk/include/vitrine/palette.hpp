#pragma once

#include <array>
#include <glm/mat4x3.hpp>
#include <vitrine/params.hpp>
#include <vitrine/program.hpp>

namespace vitrine {

namespace detail {

/// A ground and four colours, as 0xRRGGBB.
struct NamedPalette {
    const char* name;
    std::array<uint32_t, 5> colors;
};

inline constexpr std::array<NamedPalette, 10> named_palettes{{
    {"ocean", {0x020c1b, 0x0a3f91, 0x0b93c4, 0x45dfcf, 0xe4fff4}},
    {"polar", {0x030714, 0x8a2bc9, 0x2f6fdb, 0x12d99b, 0xa9ff9c}},
    {"sunset", {0x12061f, 0x4a2399, 0xdc3580, 0xff8342, 0xffdf94}},
    {"ember", {0x0c0304, 0x7d0f24, 0xe23d1a, 0xffa023, 0xfff0c4}},
    {"neon", {0x06031a, 0x16d9ff, 0x3340ff, 0xb129f5, 0xff3d8f}},
    {"forest", {0x03100b, 0x0b5546, 0x35964e, 0xb4cf4c, 0xf7f0bd}},
    {"midnight", {0x040713, 0x162c73, 0x3f74c4, 0xe0a53f, 0xfff1d2}},
    {"blossom", {0x1b1029, 0x6656cf, 0xe283c3, 0xffb5a3, 0xfff2df}},
    {"silver", {0x050607, 0x39424e, 0x7d8896, 0xc3cad3, 0xffffff}},
    {"porcelain", {0xf4f0e7, 0x0e2159, 0x2154b5, 0x74b0de, 0xe2603f}},
}};

inline glm::dvec4 unpack_color(uint32_t color) {
    return glm::dvec4(color >> 16, color >> 8 & 255, color & 255, 255) / 255.0;
}

/// As `to_cones(to_linear(srgb))` in GLSL.
inline glm::vec3 to_cones(glm::vec3 srgb) {
    for (int i = 0; i < 3; ++i) {
        srgb[i] = srgb[i] < 0.04045F ? srgb[i] / 12.92F : std::pow((srgb[i] + 0.055) / 1.055, 2.4);
    }
    const glm::vec3 cones = glm::mat3(0.4122215, 0.2119035, 0.0883025, 0.5363325, 0.6806995,
                                      0.2817188, 0.0514460, 0.1073970, 0.6299787) *
                            srgb;
    return {std::cbrt(cones.x), std::cbrt(cones.y), std::cbrt(cones.z)};
}

}  // namespace detail

/// The parameters by which people choose a palette, or give their own colours. Make it with
/// `palette`.
struct Palette {
    Choice choice;
    Color ground, first, second, third, fourth;

    /// In sRGB: the ground, and then the four colours.
    std::array<glm::vec3, 5> colors() const {
        std::array<glm::vec3, 5> colors{ground.value(), first.value(), second.value(),
                                        third.value(), fourth.value()};
        for (const auto& named : detail::named_palettes) {
            if (choice != named.name) continue;
            for (size_t i = 0; i < colors.size(); ++i) {
                colors[i] = detail::unpack_color(named.colors[i]);
            }
        }
        return colors;
    }

    /// The uniforms of "vitrine/palette.glsl". Call it as `program.set(params.palette)`.
    void set_uniforms(Program& program) const {
        std::array cones = colors();
        for (glm::vec3& color : cones) {
            color = detail::to_cones(color);
        }
        program.set("u_ground", cones[0]);
        glUniformMatrix4x3fv(glGetUniformLocation(program.name(), "u_palette"), 1, 0, &cones[1].x);
    }
};

/// `initial` names a palette. The custom colours start as that one's.
inline Palette palette(const char* initial = "ocean") {
    std::vector<Choice::Option> options;
    std::array start = detail::named_palettes[0].colors;
    for (const auto& named : detail::named_palettes) {
        options.emplace_back(named.name);
        if (std::string_view(named.name) == initial) start = named.colors;
    }
    options.emplace_back("custom");
    const auto color = [&](int index, const char* id, const char* label, const char* description) {
        return Color(id, {.value = detail::unpack_color(start[index]),
                          .label = label,
                          .group = "Custom palette",
                          .description = description});
    };
    return {
        {"palette",
         {.value = initial,
          .options = options,
          .group = "Look",
          .description = "A set of colours. Choose custom for your own."}},
        color(0, "ground", "Ground", "What lies behind the custom palette's colours."),
        color(1, "color_1", "Colour 1", "The custom palette's first colour, often the deepest."),
        color(2, "color_2", "Colour 2", "Its second colour."),
        color(3, "color_3", "Colour 3", "Its third colour."),
        color(4, "color_4", "Colour 4", "Its last colour, often the lightest."),
    };
}

}  // namespace vitrine
