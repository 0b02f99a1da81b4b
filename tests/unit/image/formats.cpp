#include <random>

#include "base/problem.hpp"
#include "drawn.hpp"
#include "image/decode.hpp"
#include "image/encode.hpp"

using namespace vitrine;
using namespace std::string_literals;

namespace {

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
