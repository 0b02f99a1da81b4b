#include "drawn.hpp"
#include "image/decode.hpp"
#include "image/encode.hpp"
#include "image/scale.hpp"

using namespace vitrine;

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
