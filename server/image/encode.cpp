#include "image/encode.hpp"

#include <fmt/format.h>
#include <spng.h>

#include <cmath>
#include <cstring>
#include <numeric>

#include "base/problem.hpp"
#include "image/turbo.hpp"

namespace vitrine {
namespace {

void check_png(int status) {
    if (status == SPNG_OK || status == SPNG_EOI) return;
    throw Problem(Cause::Internal, fmt::format("cannot make a PNG: {}", spng_strerror(status)));
}

int append_png(spng_ctx*, void* file, void* bytes, std::size_t size) {
    static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), size);
    return 0;
}

/// BT.601's limited-range matrix, in 16-bit fixed point.
void rgba_to_yuv(const std::uint8_t* __restrict rgba, int width, char* __restrict y,
                 char* __restrict u, char* __restrict v) {
    constexpr int half = 1 << 15;
    for (int x = 0; x < width; ++x, rgba += 4) {
        const int r = rgba[0], g = rgba[1], b = rgba[2];
        y[x] = static_cast<char>(16 + ((16829 * r + 33039 * g + 6416 * b + half) >> 16));
        u[x] = static_cast<char>(128 + ((-9714 * r - 19070 * g + 28784 * b + half) >> 16));
        v[x] = static_cast<char>(128 + ((28784 * r - 24103 * g - 4681 * b + half) >> 16));
    }
}

}  // namespace

std::string encode_jpeg(PictureView picture, int quality) {
    const Turbo turbo(tjInitCompress(), tjDestroy);
    const bool fine = quality >= 90;
    unsigned char* bytes = nullptr;
    unsigned long size = 0;
    const int status = tjCompress2(turbo.get(), picture.pixels, picture.width, 0, picture.height,
                                   TJPF_RGBX, &bytes, &size, fine ? TJSAMP_444 : TJSAMP_420,
                                   quality, TJFLAG_BOTTOMUP | (fine ? TJFLAG_ACCURATEDCT : 0));
    const std::unique_ptr<unsigned char, decltype(&tjFree)> owner(bytes, tjFree);
    if (status != 0) {
        throw Problem(Cause::Internal,
                      fmt::format("cannot make a JPEG: {}", tjGetErrorStr2(turbo.get())));
    }
    return {reinterpret_cast<const char*>(bytes), size};
}

std::string encode_png(PictureView picture) {
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> png(spng_ctx_new(SPNG_CTX_ENCODER),
                                                                  spng_ctx_free);
    std::string file;
    spng_ihdr header{.width = static_cast<std::uint32_t>(picture.width),
                     .height = static_cast<std::uint32_t>(picture.height),
                     .bit_depth = 8,
                     .color_type = SPNG_COLOR_TYPE_TRUECOLOR};
    check_png(spng_set_png_stream(png.get(), append_png, &file));
    check_png(spng_set_ihdr(png.get(), &header));
    check_png(spng_set_option(png.get(), SPNG_IMG_COMPRESSION_LEVEL, 1));
    check_png(spng_set_option(png.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP));
    check_png(spng_encode_image(png.get(), nullptr, 0, SPNG_FMT_PNG,
                                SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE));
    std::vector<std::uint8_t> row(picture.width * 3);
    for (int y = picture.height - 1; y >= 0; --y) {
        for (int x = 0; x < picture.width; ++x) {
            std::memcpy(&row[x * 3], picture.at(x, y), 3);
        }
        check_png(spng_encode_row(png.get(), row.data(), row.size()));
    }
    return file;
}

std::string y4m_header(int width, int height, double fps) {
    const long frames = std::max(1L, std::lround(fps * 1000));
    const long common = std::gcd(frames, 1000L);
    return fmt::format("YUV4MPEG2 W{} H{} F{}:{} Ip A1:1 C444 XCOLORRANGE=LIMITED\n", width, height,
                       frames / common, 1000 / common);
}

std::string y4m_frame(PictureView picture) {
    std::string frame = "FRAME\n";
    const std::size_t start = frame.size();
    const std::size_t plane = static_cast<std::size_t>(picture.width) * picture.height;
    frame.resize(start + 3 * plane);
    char* row = frame.data() + start;
    for (int y = picture.height - 1; y >= 0; --y, row += picture.width) {
        rgba_to_yuv(picture.at(0, y), picture.width, row, row + plane, row + 2 * plane);
    }
    return frame;
}

}  // namespace vitrine
