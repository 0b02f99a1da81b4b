#include "image/decode.hpp"

#include <fmt/format.h>

#include "base/problem.hpp"
#include "image/arrange.hpp"
#include "image/light.hpp"
#include "image/scale.hpp"
#include "image/stb_reader.hpp"

namespace vitrine {
namespace {

PictureFormat stb_format(std::string_view bytes) {
    check_picture_bytes(bytes.size());
    const PictureFormat format = picture_format(bytes);
    if (format <= PictureFormat::Hdr) return format;
    throw Problem(Cause::WrongValue,
                  fmt::format("{} files cannot be read as part of an effect; save the picture as "
                              "JPEG, PNG, BMP, TGA or Radiance HDR",
                              format_name(format)));
}

/// A file whose header has been read and accepted.
struct OpenPicture {
    explicit OpenPicture(std::string_view bytes)
        : format(stb_format(bytes)),
          turn(upright_turn(survey_picture(format, bytes))),
          rewritten(format == PictureFormat::Bmp ? plain_bmp(bytes) : ""),
          reader(format, rewritten.empty() ? bytes : rewritten) {}

    PictureFormat format;
    Turn turn;
    std::string rewritten;
    StbReader reader;
};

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
    return turned_size(file.reader.size(), file.turn);
}

Picture decode_picture(std::string_view bytes, int max_side) {
    OpenPicture file(bytes);
    const PictureSize size = file.reader.size();
    const std::size_t count = static_cast<std::size_t>(size.width) * size.height;
    std::uint8_t* rgba = file.format == PictureFormat::Hdr
                             ? tone_map(file.reader.read_linear_rgb(), 3, count)
                             : file.reader.read_rgba();
    if (file.format == PictureFormat::Tga) fill_unused_alpha(rgba, count);
    if (file.format != PictureFormat::Jpeg) premultiply(rgba, count);

    const PictureView stored{size.width, size.height, rgba};
    const PictureSize fitted = fit_within(size, max_side);
    if (fitted == size) return turn_picture(stored, file.turn);
    return turn_picture(scale_picture(stored, fitted.width, fitted.height), file.turn);
}

}  // namespace vitrine
