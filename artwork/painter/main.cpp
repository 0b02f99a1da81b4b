// Paints the built-in images, and writes them as the C++ source of artwork::file().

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

enum class Edges { Hard, Soft };

/// RGB rows. Each pixel is sampled once, and those on a hard edge four or eight times more.
template <typename Scene>
Bytes paint(int side, Edges edges, const Scene& scene) {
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
    Bytes pixels(static_cast<std::size_t>(side) * side * 3);
    in_parallel(side, [&](int y) {
        for (int x = 0; x < side; ++x) {
            const vec3* drafted = &draft[(y + 1) * stride + x + 1];
            vec3 light = *drafted;
            const float sharp = edges == Edges::Hard ? sharpness(drafted, stride) : 0;
            const int more = sharp > 0.36F ? 8 : sharp > 0.13F ? 4 : 0;
            for (int i = 0; i < more; ++i) {
                light += sample(vec2(x, y) + sample_offsets[i]);
            }
            light /= 1 + more;
            const float dither = chance(x, y);
            for (int c = 0; c < 3; ++c) {
                pixels[(y * side + x) * 3 + c] =
                    static_cast<unsigned char>(std::min(255 * to_srgb(light[c]) + dither, 255.0F));
            }
        }
    });
    return pixels;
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

template <typename Scene>
void write_picture(std::ostream& out, int side, Edges edges, const Scene& scene) {
    const Bytes file = as_jpeg(paint(side, edges, scene), side);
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
    for (int face = 0; face < 6; ++face) {
        write_picture(out, sky_side, Edges::Hard, [&](vec2 at) {
            return sky(mountains, glm::normalize(face_direction(face, 2 * at.x - 1, 2 * at.y - 1)));
        });
    }
    write_picture(out, tiles_side, Edges::Soft, tiles);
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
