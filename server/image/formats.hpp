#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What has to be known about file formats beyond what the decoders do. Failures throw a Problem.

namespace vitrine {

enum class PictureFormat {
    Jpeg,
    Png,
    Bmp,
    Tga,
    Hdr,
    Gif,
    WebP,
    Avif,
    Heic,
    Tiff,
    Exr,
    Svg,
    Mp4,
    Mov,
    WebM,
    Matroska
};

inline bool is_video_container(PictureFormat format) {
    return format >= PictureFormat::Mp4;
}

inline constexpr std::size_t format_head_bytes = std::size_t{16} << 10;

/// By a file's first `format_head_bytes`; nothing for a format that we do not read.
std::optional<PictureFormat> readable_format(std::string_view bytes);

/// By content. A format that we do not read is refused by its name.
PictureFormat picture_format(std::string_view bytes);

std::string_view format_name(PictureFormat format);
/// For HTTP's Content-Type.
std::string_view media_type(std::string_view bytes);

[[noreturn]] void refuse_for_memory();
[[noreturn]] void refuse_truncated(PictureFormat format);
[[noreturn]] void refuse_damaged(PictureFormat format, std::string_view reason);
/// Refuses a size that is empty or past the limits.
void check_picture_size(PictureFormat format, std::int64_t width, std::int64_t height);

/// The unsigned number in `size` bytes at `offset`; bytes past the end count as zero.
std::uint32_t big_endian(std::string_view bytes, std::size_t offset, int size);
std::uint32_t little_endian(std::string_view bytes, std::size_t offset, int size);

/// Walks a file's structure without decoding it, refuses what would harm a decoder or get a wrong
/// message from it, and returns the EXIF orientation, 1 to 8.
int survey_picture(PictureFormat format, std::string_view bytes);

/// The same picture as the one kind of BMP that stb_image reads without fault: a version 4
/// header, a full palette, and rows that are not run-length coded.
std::string plain_bmp(std::string_view bytes);

}  // namespace vitrine
