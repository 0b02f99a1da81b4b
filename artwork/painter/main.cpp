// Paints the built-in images, and writes them as the C++ source of artwork::file().

#include <array>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <vector>

#include "artwork/artwork.hpp"
#include "artwork/painter/parallel.hpp"
#include "artwork/painter/scenes.hpp"
#include "image/cube.hpp"
#include "image/turbo.hpp"

namespace vitrine::artwork {
namespace {

using Bytes = std::vector<unsigned char>;

/// A turned square, and another between its corners: no two share a row or a column.
constexpr vec2 sample_offsets[] = {{0.13F, 0.4F},    {0.4F, -0.13F}, {-0.13F, -0.4F},
                                   {-0.4F, 0.13F},   {0.53F, 0.27F}, {0.27F, -0.53F},
                                   {-0.53F, -0.27F}, {-0.27F, 0.53F}};

float to_srgb(float light) {
    return light <= 0.0031308F ? 12.92F * light : 1.055F * std::pow(light, 1 / 2.4F) - 0.055F;
}

/// How far a pixel stands off from the mean of its neighbours: much at an edge, little on a slope.
float sharpness(const vec3* pixel, int stride) {
    const auto bend = [pixel](int step) {
        const auto seen = [](vec3 light) { return glm::sqrt(light); };
        return glm::length(seen(pixel[-step]) + seen(pixel[step]) - 2.0F * seen(*pixel));
    };
    return std::max(bend(1), bend(stride));
}

void store(Bytes& pixels, int side, int x, int y, vec3 light) {
    const float dither = chance(x, y);
    for (int c = 0; c < 3; ++c) {
        pixels[(y * side + x) * 3 + c] =
            static_cast<unsigned char>(std::min(255 * to_srgb(light[c]) + dither, 255.0F));
    }
}

enum class Edges { Hard, Soft };

/// RGB rows.
struct Painting {
    Bytes pixels;
    Bytes fine;  ///< at twice the size, if its edges are hard
};

/// Each pixel is sampled once, and those on a hard edge four or eight times more. The fine copy
/// shares those samples, takes its own only where there is detail, and is interpolated elsewhere.
template <typename Scene>
Painting paint(int side, Edges edges, const Scene& scene) {
    const auto sample = [&](vec2 at) {
        return glm::clamp(scene((at + 0.5F) / static_cast<float>(side)), 0.0F, 1.0F);
    };
    // With a border, so that every pixel has neighbours.
    const int stride = side + 2;
    std::vector<vec3> draft(static_cast<std::size_t>(stride) * stride);
    in_parallel(stride, [&](int y) {
        for (int x = 0; x < stride; ++x) {
            draft[y * stride + x] = sample(vec2(x - 1, y - 1));
        }
    });
    const std::size_t bytes = static_cast<std::size_t>(side) * side * 3;
    Painting painting{Bytes(bytes), Bytes(edges == Edges::Hard ? 4 * bytes : 0)};
    in_parallel(side, [&](int y) {
        for (int x = 0; x < side; ++x) {
            const vec3* drafted = &draft[(y + 1) * stride + x + 1];
            vec3 light = *drafted;
            const float sharp = edges == Edges::Hard ? sharpness(drafted, stride) : 0;
            const int more = sharp > 0.36F ? 8 : sharp > 0.13F ? 4 : 0;
            std::array<glm::vec4, 4> quarters{};  // sums of light, and how many samples
            for (int i = 0; i < more; ++i) {
                const vec3 seen = sample(vec2(x, y) + sample_offsets[i]);
                light += seen;
                quarters[i % 4] += glm::vec4(seen, 1);
            }
            store(painting.pixels, side, x, y, light / static_cast<float>(1 + more));

            for (int i = 0; i < 4 && edges == Edges::Hard; ++i) {
                const glm::ivec2 way = glm::sign(sample_offsets[i]);
                const vec3* row = drafted + static_cast<std::ptrdiff_t>(way.y) * stride;
                const vec3 middle = sharp > 0.04F ? sample(vec2(x, y) + 0.25F * vec2(way))
                                                  : mix(mix(drafted[0], drafted[way.x], 0.25F),
                                                        mix(row[0], row[way.x], 0.25F), 0.25F);
                store(painting.fine, 2 * side, 2 * x + (way.x + 1) / 2, 2 * y + (way.y + 1) / 2,
                      (middle + 0.5F * vec3(quarters[i])) / (1 + 0.5F * quarters[i].w));
            }
        }
    });
    return painting;
}

Bytes as_jpeg(const Bytes& pixels, int side) {
    const Turbo turbo(tjInitCompress(), tjDestroy);
    Bytes file(tjBufSize(side, side, TJSAMP_444));
    unsigned char* start = file.data();
    unsigned long size = file.size();
    if (tjCompress2(turbo.get(), pixels.data(), side, 0, side, TJPF_RGB, &start, &size, TJSAMP_444,
                    95, TJFLAG_NOREALLOC) != 0) {
        throw std::runtime_error(tjGetErrorStr2(turbo.get()));
    }
    file.resize(size);
    return file;
}

void write_picture(std::ostream& out, const Bytes& pixels, int side) {
    const Bytes file = as_jpeg(pixels, side);
    std::string literal;
    for (const int byte : file) {
        literal += '\\';
        for (const int shift : {6, 3, 0}) {
            literal += static_cast<char>('0' + (byte >> shift & 7));
        }
    }
    out << "{\"" << literal << "\", " << file.size() << "},\n";
}

void write_source(const char* path) {
    std::ofstream out;
    out.exceptions(std::ios::failbit | std::ios::badbit);
    out.open(path);
    out << "#include \"artwork/artwork.hpp\"\n"
           "std::string_view vitrine::artwork::file(int index) {\n"
           "static constexpr std::string_view files[] = {\n";
    const Mountains mountains;
    std::array<Painting, 6> faces;
    for (int face = 0; face < 6; ++face) {
        faces[face] = paint(sky_side, Edges::Hard, [&](vec2 at) {
            return sky(mountains, glm::normalize(face_direction(face, 2 * at.x - 1, 2 * at.y - 1)));
        });
        write_picture(out, faces[face].pixels, sky_side);
    }
    for (const Painting& face : faces) {
        write_picture(out, face.fine, fine_sky_side);
    }
    write_picture(out, paint(tiles_side, Edges::Soft, tiles).pixels, tiles_side);
    out << "};\nreturn files[index];\n}\n" << std::flush;
}

}  // namespace
}  // namespace vitrine::artwork

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: vitrine_painter OUTPUT.cpp\n";
        return 2;
    }
    try {
        vitrine::artwork::write_source(argv[1]);
    } catch (const std::exception& error) {
        std::cerr << "cannot paint " << argv[1] << ": " << error.what() << '\n';
        return 1;
    }
}
