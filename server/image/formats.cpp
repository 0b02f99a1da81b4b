#include "image/formats.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/problem.hpp"
#include "image/decode.hpp"

namespace vitrine {
namespace {

using namespace std::string_view_literals;

struct FormatNames {
    std::string_view name;
    std::string_view media_type;
};

/// In the order of PictureFormat.
constexpr FormatNames format_names[] = {
    {"JPEG", "image/jpeg"},
    {"PNG", "image/png"},
    {"BMP", "image/bmp"},
    {"TGA", "image/x-tga"},
    {"Radiance HDR", "image/vnd.radiance"},
    {"GIF", "image/gif"},
    {"WebP", "image/webp"},
    {"AVIF", "image/avif"},
    {"HEIC", "image/heic"},
    {"TIFF", "image/tiff"},
    {"OpenEXR", "image/x-exr"},
    {"SVG", "image/svg+xml"},
    {"MP4", "video/mp4"},
    {"MOV", "video/quicktime"},
    {"WebM", "video/webm"},
    {"MKV", "video/x-matroska"},
};

template <typename Meaning>
struct Signature {
    std::size_t offset;
    std::string_view bytes;
    Meaning meaning;
};

constexpr Signature<PictureFormat> readable_signatures[] = {
    {0, "\xff\xd8", PictureFormat::Jpeg},
    {0, "\x89PNG", PictureFormat::Png},
    {0, "BM", PictureFormat::Bmp},
    {0, "#?R", PictureFormat::Hdr},
    {0, "GIF8", PictureFormat::Gif},
    {8, "WEBP", PictureFormat::WebP},
    {0, "II*\0"sv, PictureFormat::Tiff},
    {0, "MM\0*"sv, PictureFormat::Tiff},
    {0, "II+\0"sv, PictureFormat::Tiff},
    {0, "MM\0+"sv, PictureFormat::Tiff},
    {0, "v/1\x01", PictureFormat::Exr},
    {4, "ftypavi", PictureFormat::Avif},
    {4, "ftyphe", PictureFormat::Heic},
    {4, "ftypmif", PictureFormat::Heic},
    {4, "ftypmsf", PictureFormat::Heic},
    {4, "ftypqt", PictureFormat::Mov},
    {4, "ftyp", PictureFormat::Mp4},
    {4, "moov", PictureFormat::Mov},
    {4, "mdat", PictureFormat::Mov},
    {4, "wide", PictureFormat::Mov},
    {0, "\x1a\x45\xdf\xa3", PictureFormat::Matroska},
};

constexpr Signature<std::string_view> foreign_signatures[] = {
    {4, "ftypcrx", "camera raw"},
    {8, "AVI ", "AVI"},
    {0, "OggS", "Ogg"},
    {0, "FLV\1", "Flash video"},
    {0, "\0\0\1\xba"sv, "MPEG"},
    {0, "\x30\x26\xb2\x75", "Windows Media"},
    {0, "#EXTM3U", "playlist (M3U or HLS)"},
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

template <typename Meaning, std::size_t Count>
std::optional<Meaning> find_signature(const Signature<Meaning> (&signatures)[Count],
                                      std::string_view bytes) {
    for (const auto& [offset, signature, meaning] : signatures) {
        if (bytes.size() > offset && bytes.substr(offset).starts_with(signature)) return meaning;
    }
    return std::nullopt;
}

std::size_t html_start(std::string_view head) {
    return std::min(head.find("<html"), head.find("<HTML"));
}

bool looks_like_svg(std::string_view head) {
    const std::size_t markup = head.find_first_not_of("\xef\xbb\xbf \t\r\n");
    return markup < head.size() && head[markup] == '<' && head.find("<svg") < html_start(head);
}

/// TGA has no signature, but few values make sense in its header.
bool looks_like_tga(std::string_view bytes) {
    const std::uint32_t palette = big_endian(bytes, 1, 1);
    const std::uint32_t type = big_endian(bytes, 2, 1) & ~8U;
    const std::uint32_t depth = big_endian(bytes, 16, 1);
    return (palette == 1 ? type == 1 : palette == 0 && (type == 2 || type == 3)) &&
           (depth == 8 || depth == 15 || depth == 16 || depth == 24 || depth == 32);
}

}  // namespace

std::optional<PictureFormat> readable_format(std::string_view bytes) {
    const std::string_view head = bytes.substr(0, format_head_bytes);
    if (head.size() > 4 && head.substr(4).starts_with("ftypcrx")) return std::nullopt;
    if (const auto format = find_signature(readable_signatures, head)) {
        const bool webm = head.substr(0, 64).find("webm") != std::string_view::npos;
        return format == PictureFormat::Matroska && webm ? PictureFormat::WebM : format;
    }
    if (looks_like_tga(head)) return PictureFormat::Tga;
    if (looks_like_svg(head)) return PictureFormat::Svg;
    return std::nullopt;
}

PictureFormat picture_format(std::string_view bytes) {
    if (const auto format = readable_format(bytes)) return *format;
    if (bytes.empty()) throw Problem(Cause::WrongValue, "the file is empty");

    constexpr std::string_view cure = "save a picture as JPEG or PNG, and a video as MP4";
    std::optional<std::string_view> name = find_signature(foreign_signatures, bytes);
    if (!name && html_start(bytes.substr(0, format_head_bytes)) < bytes.size()) name = "HTML";
    throw Problem(
        Cause::WrongValue,
        name ? fmt::format("{} files cannot be read; {}", *name, cure)
             : fmt::format("the file is not a picture or a video in a known format; {}", cure));
}

std::string_view format_name(PictureFormat format) {
    return format_names[static_cast<int>(format)].name;
}

std::string_view media_type(std::string_view bytes) {
    const std::optional<PictureFormat> format = readable_format(bytes);
    return format ? format_names[static_cast<int>(*format)].media_type : "application/octet-stream";
}

void refuse_for_memory() {
    throw Problem(Cause::Busy,
                  "there is not enough memory to read the picture; scale it down, or free some");
}

void refuse_truncated(PictureFormat format) {
    throw Problem(Cause::WrongValue,
                  fmt::format("the {} file is truncated: it ends before its picture does; copy or "
                              "download it again",
                              format_name(format)));
}

void refuse_damaged(PictureFormat format, std::string_view reason) {
    throw Problem(
        Cause::WrongValue,
        fmt::format("the {} file is damaged, incomplete or of a rare kind ({}); save it again from "
                    "an editor",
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
