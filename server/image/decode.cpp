#include "image/decode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/problem.hpp"
#include "image/arrange.hpp"
#include "image/scale.hpp"
#include "image/stb_reader.hpp"

namespace vitrine {
namespace {

/// By EXIF orientation less one: from a file's rows, top down, to an upright Picture's.
constexpr Turn upright_turns[] = {
    {false, false, true}, {false, true, true}, {false, true, false}, {false, false, false},
    {true, true, false},  {true, true, true},  {true, false, true},  {true, false, false},
};

PictureFormat format_within_limit(std::string_view bytes) {
    check_picture_bytes(bytes.size());
    return picture_format(bytes);
}

/// A file whose header has been read and accepted.
struct OpenPicture {
    explicit OpenPicture(std::string_view bytes)
        : format(format_within_limit(bytes)),
          turn(upright_turns[survey_picture(format, bytes) - 1]),
          rewritten(format == PictureFormat::Bmp ? plain_bmp(bytes) : ""),
          reader(format, rewritten.empty() ? bytes : rewritten) {}

    PictureFormat format;
    Turn turn;
    std::string rewritten;
    StbReader reader;
};

/// Linear light to sRGB, in place. Light up to the knee is kept, and all above it is eased into
/// what is left. The curve is the same for every file, so that six faces meet without a seam.
std::uint8_t* tone_map(float* rgb, std::size_t count) {
    constexpr float knee = 0.5F;
    constexpr int steps = 16384;
    std::vector<std::uint8_t> srgb(steps + 1);
    for (int i = 0; i <= steps; ++i) {
        const double light = static_cast<double>(i) / steps;
        srgb[i] = std::lround(
            255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055));
    }
    auto* rgba = reinterpret_cast<std::uint8_t*>(rgb);
    for (std::size_t i = 0; i < count; ++i) {
        for (int c = 0; c < 3; ++c) {
            float light = rgb[3 * i + c];
            if (light > knee) light = 1 - (1 - knee) * (1 - knee) / (light + 1 - 2 * knee);
            rgba[4 * i + c] = srgb[static_cast<int>(light * steps)];
        }
        rgba[4 * i + 3] = 255;
    }
    return rgba;
}

void premultiply(std::uint8_t* rgba, std::size_t count) {
    for (; count > 0; --count, rgba += 4) {
        if (rgba[3] == 255) continue;
        for (int c = 0; c < 3; ++c) {
            rgba[c] = (rgba[c] * rgba[3] + 127) / 255;
        }
    }
}

/// Many programs write a 32-bit TGA with nothing but zeros in its fourth channel.
void fill_unused_alpha(std::uint8_t* rgba, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        if (rgba[4 * i + 3] != 0) return;
    }
    for (std::size_t i = 0; i < count; ++i) {
        rgba[4 * i + 3] = 255;
    }
}

}  // namespace

void check_picture_bytes(std::uintmax_t size) {
    if (size <= max_picture_bytes) return;
    throw Problem(Cause::TooLarge,
                  fmt::format("the file is too large: the limit is {} MiB; scale the picture down "
                              "or save it as JPEG",
                              max_picture_bytes >> 20));
}

PictureSize measure_picture(std::string_view bytes) {
    const OpenPicture file(bytes);
    const PictureSize size = file.reader.size();
    return file.turn.exchange ? PictureSize{size.height, size.width} : size;
}

Picture decode_picture(std::string_view bytes, int max_side) {
    OpenPicture file(bytes);
    const PictureSize size = file.reader.size();
    const std::size_t count = static_cast<std::size_t>(size.width) * size.height;
    std::uint8_t* rgba = file.format == PictureFormat::Hdr
                             ? tone_map(file.reader.read_linear_rgb(), count)
                             : file.reader.read_rgba();
    if (file.format == PictureFormat::Tga) fill_unused_alpha(rgba, count);
    if (file.format != PictureFormat::Jpeg) premultiply(rgba, count);

    const PictureView stored{size.width, size.height, rgba};
    const PictureSize fitted = fit_within(size, max_side);
    if (fitted == size) return turn_picture(stored, file.turn);
    return turn_picture(scale_picture(stored, fitted.width, fitted.height), file.turn);
}

}  // namespace vitrine
