#include <cmath>
#include <random>

#include "catch.hpp"
#include "image/arrange.hpp"
#include "image/decode.hpp"
#include "image/encode.hpp"
#include "image/environment.hpp"
#include "image/scale.hpp"
#include "image/source.hpp"
#include "show/problem.hpp"

using namespace vitrine;
using namespace std::string_literals;

namespace {

using Bytes = std::vector<std::uint8_t>;
using Vector = std::array<double, 3>;

template <typename Color>
Picture drawn(int width, int height, const Color& color) {
    Picture picture = blank_picture(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Vector rgb = color(x, y);
            std::ranges::transform(rgb, picture.at(x, y), [](double v) { return std::lround(v); });
            picture.at(x, y)[3] = 255;
        }
    }
    return picture;
}

Picture greys(int width, const std::vector<double>& values) {
    return drawn(width, static_cast<int>(values.size()) / width, [&](int x, int y) {
        return Vector{values[y * width + x], values[y * width + x], values[y * width + x]};
    });
}

int largest_difference(const Picture& one, const Picture& other) {
    REQUIRE(one.pixels.size() == other.pixels.size());
    int largest = 0;
    for (std::size_t i = 0; i < one.pixels.size(); ++i) {
        largest = std::max(largest, std::abs(one.pixels[i] - other.pixels[i]));
    }
    return largest;
}

/// A scene whose colour tells the direction, so that no turn or mirroring goes unseen.
Vector compass(double x, double y, double z) {
    const double length = std::hypot(x, y, z);
    return {128 + 120 * x / length, 128 + 120 * y / length, 128 + 120 * z / length};
}

constexpr int side = 24;

double across(int pixel) {
    return (2.0 * pixel + 1) / side - 1;
}

/// How far an environment is from the compass, by table 3.19 of the OpenGL 3.3 specification.
int compass_error(const Environment& environment) {
    int largest = 0;
    for (int face = 0; face < 6; ++face) {
        const Picture expected = drawn(side, side, [face](int x, int y) {
            const double s = across(x), t = across(y);
            return std::array{compass(1, -t, -s), compass(-1, -t, s), compass(s, 1, t),
                              compass(s, -1, -t), compass(s, -t, 1),  compass(-s, -t, -1)}[face];
        });
        largest = std::max(largest, largest_difference(environment[face], expected));
    }
    return largest;
}

/// What a camera sees that looks right, left, up, down, ahead (-z) and back.
std::array<Picture, 6> compass_views() {
    std::array<Picture, 6> views;
    for (int face = 0; face < 6; ++face) {
        views[face] = drawn(side, side, [face](int x, int y) {
            const double u = across(x), v = across(y);
            return std::array{compass(1, v, u),   compass(-1, v, -u), compass(u, 1, v),
                              compass(u, -1, -v), compass(u, v, -1),  compass(-u, v, 1)}[face];
        });
    }
    return views;
}

Environment from_faces(const std::vector<std::string>& names, const std::array<Picture, 6>& views) {
    std::array<std::string, 6> files;
    std::vector<NamedFace> faces;
    for (std::size_t i = 0; i < names.size(); ++i) {
        files[i] = encode_png(views[i]);
        faces.push_back({names[i], files[i]});
    }
    return decode_environment(faces, 1024);
}

std::string tga(int width, int height, char depth, char descriptor, const std::string& pixels) {
    const auto two = [](int n) { return std::string{char(n), char(n >> 8)}; };
    return "\0\0\2\0\0\0\0\0\0\0\0\0"s + two(width) + two(height) + depth + descriptor + pixels;
}

/// Grey pixels of mantissa / 256 * 2^(exponent - 128).
std::string hdr_row(const std::vector<std::pair<int, int>>& pixels) {
    std::string file = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X ";
    file += std::to_string(pixels.size()) + "\n";
    for (const auto& [mantissa, exponent] : pixels) {
        file.append(3, static_cast<char>(mantissa)).append(1, static_cast<char>(exponent));
    }
    return file;
}

/// 4x2 in two greys, run-length coded: a run of four, then a literal four.
std::string coded_bmp() {
    return "BM\x4c\0\0\0\0\0\0\0\x3e\0\0\0\x28\0\0\0\4\0\0\0\2\0\0\0\1\0\x08\0\1\0\0\0"s +
           std::string(12, '\0') + "\2\0\0\0\0\0\0\0"s + "\x10\x10\x10\0\x20\x20\x20\0"s +
           "\4\1\0\0\0\4\0\1\1\0\0\1"s;
}

std::vector<std::string> file_of_each_format() {
    const Picture picture = compass_views()[0];
    return {encode_jpeg(picture, 90), encode_png(picture), coded_bmp(),
            tga(8, 8, 24, 0, std::string(192, 'x')), hdr_row({{128, 127}, {128, 128}})};
}

}  // namespace

TEST_CASE("shrinking averages by area, and growing interpolates") {
    CHECK(scale_picture(greys(2, {0, 10, 20, 50}), 1, 1).pixels == greys(1, {20}).pixels);
    CHECK(scale_picture(greys(3, {0, 90, 180}), 2, 1).pixels == greys(2, {30, 150}).pixels);
    CHECK(scale_picture(greys(1, {0, 200}), 1, 4).pixels == greys(1, {0, 50, 150, 200}).pixels);
}

TEST_CASE("a flat colour stays as it is at any size") {
    std::mt19937 random(1);
    const auto flat = [&] {
        const int width = 1 + random() % 40, height = 1 + random() % 40;
        return drawn(width, height, [](int, int) { return Vector{255, 1, 77}; });
    };
    for (int i = 0; i < 100; ++i) {
        const Picture from = flat(), to = flat();
        CHECK(largest_difference(scale_picture(from, to.width, to.height), to) == 0);
    }
}

TEST_CASE("mipmaps have the sizes that GL asks for") {
    std::vector<PictureSize> sizes;
    for (const Picture& level : mipmaps(blank_picture(11, 3))) {
        sizes.push_back({level.width, level.height});
    }
    CHECK(sizes == std::vector<PictureSize>{{11, 3}, {5, 1}, {2, 1}, {1, 1}});
}

TEST_CASE("a picture past the longest side is scaled down in proportion, and none is scaled up") {
    const std::string file = encode_png(greys(4, {0, 20, 100, 120, 0, 20, 100, 120}));
    CHECK(decode_picture(file, 2).pixels == greys(2, {10, 110}).pixels);
    CHECK(decode_picture(file, 100).width == 4);
    CHECK(fit_within({60000, 2}, 4096) == PictureSize{4096, 1});
}

TEST_CASE("video frames are BT.601 in limited range, top row first") {
    const Picture red_over_white = drawn(1, 2, [](int, int y) {
        return y == 1 ? Vector{255, 0, 0} : Vector{255, 255, 255};
    });
    const std::string frame = y4m_frame(red_over_white);
    CHECK(Bytes(frame.begin() + 6, frame.end()) == Bytes{81, 235, 90, 128, 240, 128});
    CHECK_THAT(y4m_header(4, 2, 29.97), ContainsSubstring("W4 H2 F2997:100 "));
}

TEST_CASE("a TGA's rows may start in any corner") {
    const std::string pixels = "\1\1\1\2\2\2\3\3\3\4\4\4";
    CHECK(decode_picture(tga(2, 2, 24, 0x00, pixels), 9).pixels == greys(2, {1, 2, 3, 4}).pixels);
    CHECK(decode_picture(tga(2, 2, 24, 0x10, pixels), 9).pixels == greys(2, {2, 1, 4, 3}).pixels);
    CHECK(decode_picture(tga(2, 2, 24, 0x20, pixels), 9).pixels == greys(2, {3, 4, 1, 2}).pixels);
    CHECK(decode_picture(tga(2, 2, 24, 0x30, pixels), 9).pixels == greys(2, {4, 3, 2, 1}).pixels);
}

TEST_CASE("alpha is premultiplied, unless a TGA leaves it all zero") {
    CHECK(decode_picture(tga(1, 1, 32, 8, "\0\x64\xc8\x33"s), 9).pixels == Bytes{40, 20, 0, 51});
    CHECK(decode_picture(tga(1, 1, 32, 0, "\0\x64\xc8\0"s), 9).pixels == Bytes{200, 100, 0, 255});
}

TEST_CASE("a run-length coded BMP is read") {
    CHECK(decode_picture(coded_bmp(), 9).pixels ==
          greys(4, {32, 32, 32, 32, 16, 32, 32, 16}).pixels);
}

TEST_CASE("HDR light up to a half is plain sRGB, and brighter light is not clipped") {
    // 1/4, 1/2, 1, 2 and 8.
    const Picture row =
        decode_picture(hdr_row({{128, 127}, {128, 128}, {128, 129}, {128, 130}, {128, 132}}), 9);
    CHECK(*row.at(0, 0) == 137);
    CHECK(*row.at(1, 0) == 188);
    for (int x = 2; x < 5; ++x) {
        CHECK(*row.at(x, 0) > *row.at(x - 1, 0));
    }
}

TEST_CASE("a file cut off anywhere is refused") {
    for (const std::string& file : file_of_each_format()) {
        for (std::size_t size = 18; size < file.size(); size += 1 + size / 50) {
            CAPTURE(file.substr(0, 2), size);
            CHECK_THROWS_WITH(decode_picture(file.substr(0, size), 9),
                              ContainsSubstring("truncated") || ContainsSubstring("no pixels"));
        }
    }
}

TEST_CASE("a file with bytes changed at random is read or refused, and nothing worse") {
    std::mt19937 random(2);
    int read = 0, refused = 0;
    for (const std::string& file : file_of_each_format()) {
        for (int i = 0; i < 300; ++i) {
            std::string changed = file;
            changed[random() % file.size()] ^= static_cast<char>(1 << random() % 8);
            try {
                const auto [width, height] = measure_picture(changed);
                if (width * height < 100'000) read += decode_picture(changed, 9).width > 0;
            } catch (const Problem&) {
                ++refused;
            }
        }
    }
    CHECK(read > 0);
    CHECK(refused > 0);
}

TEST_CASE("a PNG whose data has changed is refused") {
    std::string file = encode_png(compass_views()[0]);
    file[file.size() / 2] ^= 1;
    CHECK_THROWS_WITH(decode_picture(file, 9), ContainsSubstring("checksum"));
}

TEST_CASE("the limits are met from the header alone") {
    CHECK(measure_picture(tga(16384, 8192, 24, 0, "")) == PictureSize{16384, 8192});
    CHECK_THROWS_WITH(measure_picture(tga(16384, 8193, 24, 0, "")),
                      ContainsSubstring("134 megapixels"));
    CHECK_NOTHROW(check_picture_bytes(128 << 20));
    CHECK_THROWS_WITH(check_picture_bytes((128 << 20) + 1), ContainsSubstring("128 MiB"));
}

TEST_CASE("faces are known by the names that people give them") {
    const std::vector<std::vector<std::string>> sets = {
        {"px", "nx", "py", "ny", "pz", "nz"},
        {"posx.jpg", "negx.jpg", "posy.jpg", "negy.jpg", "posz.jpg", "negz.jpg"},
        {"SkyPosX.PNG", "SkyNegX.PNG", "SkyPosY.PNG", "SkyNegY.PNG", "SkyPosZ.PNG", "SkyNegZ.PNG"},
        {"pos-x", "neg-x", "pos-y", "neg-y", "pos-z", "neg-z"},
        {"sky_xpos", "sky_xneg", "sky_ypos", "sky_yneg", "sky_zpos", "sky_zneg"},
        {"positive_x", "negative_x", "positive_y", "negative_y", "positive_z", "negative_z"},
        {"sky+x.png", "sky-x.png", "sky+y.png", "sky-y.png", "sky+z.png", "sky-z.png"},
        {"X+.png", "X-.png", "Y+.png", "Y-.png", "Z+.png", "Z-.png"},
        {"RIGHT.JPG", "LEFT.JPG", "TOP.JPG", "BOTTOM.JPG", "FRONT.JPG", "BACK.JPG"},
        {"sunny_rt", "sunny_lf", "sunny_up", "sunny_dn", "sunny_ft", "sunny_bk"},
        {"desertrt.tga", "desertlf.tga", "desertup.tga", "desertdn.tga", "desertft.tga",
         "desertbk.tga"},
        {"back yard right (1)", "back yard left (1)", "back yard up (1)", "back yard down (1)",
         "back yard front (1)", "back yard back (1)"},
        {"été_px_2048", "été_nx_2048", "été_py_2048", "été_ny_2048", "été_pz_2048", "été_nz_2048"},
        {"up_2048px_right", "up_2048px_left", "up_2048px_top", "up_2048px_bottom",
         "up_2048px_front", "up_2048px_back"},
        {"right_512px", "left_512px", "top_512px", "bottom_512px", "front_512px", "back_512px"},
        {"skyrt.png", "skylf.png", "skyup.png", "skydn.png", "skyft.png", "skybk.png"},
        {"skyboxpx", "skyboxnx", "skyboxpy", "skyboxny", "skyboxpz", "skyboxnz"},
        {"skybox-px", "skybox-nx", "skybox-py", "skybox-ny", "skybox-pz", "skybox-nz"},
    };
    for (const auto& names : sets) {
        for (int face = 0; face < 6; ++face) {
            CAPTURE(names[face]);
            CHECK(face_index(names[face]) == face);
        }
    }
    for (const char* name : {"", "readme.txt", "background.png", "top/1.png", "skybox.png"}) {
        CHECK(face_index(name) == -1);
    }
}

TEST_CASE("a panorama's middle lies ahead, and its right half to the right") {
    const Picture panorama = drawn(4 * side, 2 * side, [](int x, int y) {
        const double turn = ((x + 0.5) / (4 * side) - 0.5) * 2 * M_PI;
        const double rise = ((y + 0.5) / (2 * side) - 0.5) * M_PI;
        return compass(std::sin(turn), std::tan(rise), -std::cos(turn));
    });
    CHECK(compass_error(decode_environment(encode_png(panorama), 1024)) <= 2);
}

TEST_CASE("six faces lie as a camera saw them") {
    CHECK(compass_error(from_faces({"px", "nx", "py", "ny", "pz", "nz"}, compass_views())) == 0);
    CHECK(compass_error(from_faces({"rt", "lf", "up", "dn", "ft", "bk"}, compass_views())) == 0);
}

TEST_CASE("faces named by words are fitted together by their edges") {
    const int turns = GENERATE(0, 1, 2, 3);
    auto views = compass_views();
    for (int i = 0; i < turns; ++i) {
        views[2] = turn_picture(views[2], clockwise_turn);
        views[3] = turn_picture(turn_picture(views[3], half_turn), clockwise_turn);
    }
    CHECK(compass_error(from_faces({"rt", "lf", "up", "dn", "ft", "bk"}, views)) == 0);
    CHECK(compass_error(from_faces({"lf", "rt", "up", "dn", "ft", "bk"}, views)) == 0);
}

TEST_CASE("faces that make no cube are refused, by name") {
    auto views = compass_views();
    CHECK_THROWS_WITH(from_faces({"px", "nx", "py", "ny", "pz"}, views),
                      ContainsSubstring("missing: nz"));
    CHECK_THROWS_WITH(from_faces({"px", "right"}, views), ContainsSubstring("both the face px"));
    CHECK_THROWS_WITH(from_faces({"px", "wall"}, views), ContainsSubstring("wall"));
    views[3] = blank_picture(5, 5);
    CHECK_THROWS_WITH(from_faces({"px", "nx", "py", "ny", "pz", "nz"}, views),
                      ContainsSubstring("\"ny\" is 5x5"));
    views[3] = blank_picture(side, 5);
    CHECK_THROWS_WITH(from_faces({"px", "nx", "py", "ny", "pz", "nz"}, views),
                      ContainsSubstring("square"));
}

TEST_CASE("a panorama or a cross may be a row off its proportions, and no more") {
    CHECK(is_environment_shape(6001, 3000));
    CHECK(is_environment_shape(1000, 750));
    CHECK(is_environment_shape(769, 1025));
    CHECK(!is_environment_shape(1920, 1080));
    CHECK(!is_environment_shape(512, 512));
    CHECK(!is_environment_shape(500, 1000));
}

TEST_CASE("the faces of axes have the colours of their axes") {
    const std::vector<Bytes> colors = {{255, 0, 0},   {0, 255, 0},   {0, 0, 255},
                                       {0, 255, 255}, {255, 255, 0}, {255, 0, 255}};
    const Environment axes = load_environment("axes", 1024);
    for (int face = 0; face < 6; ++face) {
        CHECK(Bytes(axes[face].at(63, 63), axes[face].at(63, 63) + 3) == colors[face]);
    }
}

TEST_CASE("the built-in pictures step no more across their seams than beside them") {
    const auto step = [](const Picture& one, int one_x, const Picture& other, int other_x) {
        double sum = 0;
        for (int y = 0; y < one.height; ++y) {
            sum += std::abs(one.at(one_x, y)[1] - other.at(other_x, y)[1]);
        }
        return sum;
    };
    const auto check_seam = [&](const Picture& left, const Picture& right) {
        const int last = left.width - 1;
        CHECK(step(left, last, right, 0) <
              step(left, last - 1, left, last) + step(right, 0, right, 1));
    };
    const Picture tiles = load_picture("tiles", 4096);
    check_seam(tiles, tiles);
    const Picture turned = turn_picture(tiles, clockwise_turn);
    check_seam(turned, turned);

    const Environment sky = load_environment("sky", 4096);
    for (const auto& [left, right] : {std::pair{4, 0}, {0, 5}, {5, 1}, {1, 4}}) {
        check_seam(sky[left], sky[right]);
    }
}
