// Paints the built-in images, and writes them as the C++ source of artwork::file().

#include <fstream>
#include <iostream>
#include <vector>

#include "artwork/artwork.hpp"
#include "artwork/painter/scenes.hpp"
#include "image/cube.hpp"
#include "image/turbo.hpp"

namespace vitrine::artwork {
namespace {

using Bytes = std::vector<unsigned char>;

template <typename Scene>
Bytes paint(int side, const Scene& scene) {
    Bytes pixels;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::vec3 color = scene((glm::vec2(x, y) + 0.5F) / static_cast<float>(side));
            for (int c = 0; c < 3; ++c) {
                pixels.push_back(glm::clamp(color[c], 0.0F, 1.0F) * 255 + 0.5F);
            }
        }
    }
    const Turbo turbo(tjInitCompress(), tjDestroy);
    Bytes file(tjBufSize(side, side, TJSAMP_444));
    unsigned char* start = file.data();
    unsigned long size = file.size();
    tjCompress2(turbo.get(), pixels.data(), side, 0, side, TJPF_RGB, &start, &size, TJSAMP_444, 96,
                TJFLAG_NOREALLOC);
    file.resize(size);
    return file;
}

void write_literal(std::ostream& out, const Bytes& file) {
    out << "{\"";
    for (const int byte : file) {
        out << '\\' << (byte >> 6) << (byte >> 3 & 7) << (byte & 7);
    }
    out << "\", " << file.size() << "},\n";
}

}  // namespace
}  // namespace vitrine::artwork

int main(int argc, char** argv) {
    using namespace vitrine::artwork;
    if (argc != 2) {
        std::cerr << "usage: vitrine_painter OUTPUT.cpp\n";
        return 2;
    }
    std::ofstream out(argv[1]);
    out << "#include \"artwork/artwork.hpp\"\n"
           "std::string_view vitrine::artwork::file(int index) {\n"
           "static constexpr std::string_view files[] = {\n";
    for (int face = 0; face < 6; ++face) {
        write_literal(out, paint(sky_side, [face](glm::vec2 at) {
                          return sky(glm::normalize(
                              vitrine::face_direction(face, 2 * at.x - 1, 2 * at.y - 1)));
                      }));
    }
    write_literal(out, paint(tiles_side, tiles));
    out << "};\nreturn files[index];\n}\n";
    return out.flush() ? 0 : 1;
}
