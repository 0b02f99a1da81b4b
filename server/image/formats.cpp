#include "image/formats.hpp"

#include <fmt/format.h>

#include "base/problem.hpp"
#include "image/decode.hpp"

namespace vitrine {
namespace {

using namespace std::string_view_literals;

struct Signature {
    std::size_t offset;
    std::string_view bytes;
    std::string_view name;
};

constexpr Signature foreign_signatures[] = {
    {8, "WEBP", "WebP"},
    {4, "ftypavi", "AVIF"},
    {4, "ftyphe", "HEIC"},
    {4, "ftypmif", "HEIC"},
    {4, "ftypmsf", "HEIC"},
    {4, "ftypcrx", "camera raw"},
    {4, "ftyp", "MP4 or QuickTime video"},
    {0, "\x1a\x45\xdf\xa3", "WebM or Matroska video"},
    {0, "GIF8", "GIF"},
    {0, "II*\0"sv, "TIFF or camera raw"},
    {0, "MM\0*"sv, "TIFF or camera raw"},
    {0, "II+\0"sv, "TIFF"},
    {0, "v/1\x01", "OpenEXR"},
    {0, "8BPS", "Photoshop (PSD)"},
    {0, "gimp xcf", "GIMP (XCF)"},
    {0, "\xff\x0a", "JPEG XL"},
    {4, "JXL ", "JPEG XL"},
    {4, "jP  ", "JPEG 2000"},
    {0, "DDS ", "DDS"},
    {1, "KTX ", "KTX"},
    {0, "qoif", "QOI"},
    {0, "\0\0\1\0"sv, "ICO"},
    {0, "P5\n", "Netpbm (PGM)"},
    {0, "P6\n", "Netpbm (PPM)"},
    {0, "%PDF", "PDF"},
    {0, "PK\3\4", "ZIP"},
};

std::string_view foreign_name(std::string_view bytes) {
    for (const auto& [offset, signature, name] : foreign_signatures) {
        if (bytes.size() > offset && bytes.substr(offset).starts_with(signature)) return name;
    }
    const auto mentions = [head = bytes.substr(0, 2048)](std::string_view text) {
        return head.find(text) != std::string_view::npos;
    };
    if (mentions("<html") || mentions("<HTML")) return "HTML";
    return mentions("<svg") ? "SVG" : "";
}

/// TGA has no signature, but few values make sense in its header.
bool looks_like_tga(std::string_view bytes) {
    const std::uint32_t palette = big_endian(bytes, 1, 1);
    const std::uint32_t type = big_endian(bytes, 2, 1) & ~8U;
    const std::uint32_t depth = big_endian(bytes, 16, 1);
    return (palette == 1 ? type == 1 : palette == 0 && (type == 2 || type == 3)) &&
           (depth == 8 || depth == 15 || depth == 16 || depth == 24 || depth == 32);
}

std::string_view format_name(PictureFormat format) {
    constexpr std::string_view names[] = {"JPEG", "PNG", "BMP", "TGA", "Radiance HDR"};
    return names[static_cast<int>(format)];
}

}  // namespace

std::optional<PictureFormat> readable_format(std::string_view bytes) {
    if (bytes.starts_with("\xff\xd8")) return PictureFormat::Jpeg;
    if (bytes.starts_with("\x89PNG")) return PictureFormat::Png;
    if (bytes.starts_with("BM")) return PictureFormat::Bmp;
    if (bytes.starts_with("#?R")) return PictureFormat::Hdr;
    if (looks_like_tga(bytes)) return PictureFormat::Tga;
    return std::nullopt;
}

PictureFormat picture_format(std::string_view bytes) {
    if (const auto format = readable_format(bytes)) return *format;
    if (bytes.empty()) throw Problem(Cause::WrongValue, "the file is empty");

    constexpr std::string_view readable = "JPEG, PNG, BMP, TGA or Radiance HDR";
    const std::string_view name = foreign_name(bytes);
    throw Problem(Cause::WrongValue,
                  name.empty() ? fmt::format("the file is not a picture in {} format", readable)
                               : fmt::format("{} files cannot be read; save the picture as {}",
                                             name, readable));
}

void refuse_truncated(PictureFormat format) {
    throw Problem(Cause::WrongValue,
                  fmt::format("the {} file is truncated: it ends before its picture does; copy or "
                              "download it again",
                              format_name(format)));
}

void refuse_damaged(PictureFormat format, std::string_view reason) {
    throw Problem(Cause::WrongValue,
                  fmt::format("the {} file is damaged or of a rare kind ({}); save it again from "
                              "an image editor",
                              format_name(format), reason));
}

void check_picture_size(PictureFormat format, std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) refuse_damaged(format, "it has no pixels");
    if (width > max_picture_side || height > max_picture_side ||
        width * height > max_picture_pixels) {
        throw Problem(Cause::TooLarge,
                      fmt::format("the picture is too large: it has {}x{} pixels, and the limit is "
                                  "{} megapixels and {} on a side; scale it down",
                                  width, height, max_picture_pixels / 1'000'000, max_picture_side));
    }
}

std::uint32_t big_endian(std::string_view bytes, std::size_t offset, int size) {
    std::uint32_t number = 0;
    for (std::size_t i = offset; i < offset + size; ++i) {
        number = number << 8 | (i < bytes.size() ? static_cast<std::uint8_t>(bytes[i]) : 0);
    }
    return number;
}

std::uint32_t little_endian(std::string_view bytes, std::size_t offset, int size) {
    std::uint32_t number = 0;
    for (int i = size - 1; i >= 0; --i) {
        number = number << 8 | big_endian(bytes, offset + i, 1);
    }
    return number;
}

}  // namespace vitrine
