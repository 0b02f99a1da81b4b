#include "base/problem.hpp"
#include "drawn.hpp"
#include "image/arrange.hpp"
#include "image/builtin.hpp"
#include "image/encode.hpp"
#include "image/environment.hpp"

using namespace vitrine;

namespace {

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

Environment from_faces(const std::vector<std::string>& names, const std::array<Picture, 6>& views) {
    std::array<std::string, 6> files;
    std::vector<NamedFace> faces;
    for (std::size_t i = 0; i < names.size(); ++i) {
        files[i] = encode_png(views[i]);
        faces.push_back({names[i], files[i]});
    }
    return decode_environment(faces, 1024);
}

}  // namespace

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
    const Environment axes = builtin_environment("axes", 1024);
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
    const Picture tiles = builtin_picture("tiles", 4096);
    check_seam(tiles, tiles);
    const Picture turned = turn_picture(tiles, clockwise_turn);
    check_seam(turned, turned);

    const Environment sky = builtin_environment("sky", 4096);
    for (const auto& [left, right] : {std::pair{4, 0}, {0, 5}, {5, 1}, {1, 4}}) {
        check_seam(sky[left], sky[right]);
    }
}

TEST_CASE("the noise is even in each channel, and no channel or neighbour follows another") {
    const Picture noise = builtin_picture("@noise", 4096);
    REQUIRE(noise.pixels.size() == 256 * 256 * 4);
    for (std::size_t channel = 0; channel < 4; ++channel) {
        std::array<int, 256> counts{};
        for (std::size_t i = channel; i < noise.pixels.size(); i += 4) {
            ++counts[noise.pixels[i]];
        }
        CHECK(std::ranges::count(counts, 256) == 256);
    }
    for (const std::size_t step : {1, 2, 3, 4, 256 * 4}) {
        double sum = 0;
        for (std::size_t i = step; i < noise.pixels.size(); ++i) {
            sum += (noise.pixels[i] - 127.5) * (noise.pixels[i - step] - 127.5);
        }
        const double variance = (256.0 * 256 - 1) / 12;
        CHECK(std::abs(sum / static_cast<double>(noise.pixels.size()) / variance) < 0.01);
    }
}
