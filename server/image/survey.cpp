#include <libexif/exif-data.h>
#include <zlib.h>

#include <memory>

#include "image/formats.hpp"

namespace vitrine {
namespace {

constexpr std::string_view exif_label{"Exif\0\0", 6};

/// stb_image 2.27 writes past its arrays when a table has more than 256 codes.
void check_huffman_tables(std::string_view segment) {
    constexpr std::size_t table_header = 17;
    std::size_t at = 0;
    while (at < segment.size()) {
        std::size_t codes = 0;
        for (std::size_t length = 1; length < table_header; ++length) {
            codes += big_endian(segment, at + length, 1);
        }
        at += table_header + codes;
        if (codes > 256 || at > segment.size()) {
            refuse_damaged(PictureFormat::Jpeg, "bad Huffman table");
        }
    }
}

/// Walks the segments (ITU-T T.81, annex B) up to the end of the picture; phones append more.
std::string_view jpeg_exif(std::string_view bytes) {
    constexpr std::uint32_t baseline = 0xc0, progressive = 0xc2, huffman = 0xc4;
    constexpr std::uint32_t restart = 0xd0, end = 0xd9, scan = 0xda, app1 = 0xe1;
    // Each scan costs a pass over the picture, however few bytes it has. Encoders write about 10.
    constexpr int max_scans = 100;
    std::string_view exif;
    int scans = 0;
    for (std::size_t at = bytes.find('\xff'); at < bytes.size(); at = bytes.find('\xff', at)) {
        const std::uint32_t marker = big_endian(bytes, ++at, 1);
        if (marker == end) return exif;
        if (marker == 0 || marker == 0xff || (marker >= restart && marker < end)) continue;
        const std::size_t length = big_endian(bytes, ++at, 2);
        if (at + length + 2 > bytes.size()) break;
        if (length < 2) refuse_damaged(PictureFormat::Jpeg, "bad segment length");
        const std::string_view segment = bytes.substr(at + 2, length - 2);
        if (marker == app1 && exif.empty() && segment.starts_with(exif_label)) {
            exif = segment.substr(exif_label.size());
        }
        if (marker >= baseline && marker <= progressive) {
            check_picture_size(PictureFormat::Jpeg, big_endian(segment, 3, 2),
                               big_endian(segment, 1, 2));
        }
        if (marker == huffman) check_huffman_tables(segment);
        if (marker == scan && ++scans > max_scans) {
            refuse_damaged(PictureFormat::Jpeg, "too many scans");
        }
        at += length;
    }
    refuse_truncated(PictureFormat::Jpeg);
}

std::string_view png_exif(std::string_view bytes) {
    // After the signature, each chunk is a length, a type, its data and a checksum.
    std::string_view exif;
    for (std::size_t at = 8; at + 12 <= bytes.size();) {
        const std::size_t length = big_endian(bytes, at, 4);
        if (at + 12 + length > bytes.size()) break;
        const std::string_view type = bytes.substr(at + 4, 4);
        // stb_image checks no sums, and would show a damaged picture as noise.
        const auto* summed = reinterpret_cast<const Bytef*>(type.data());
        if ((type == "IHDR" || type == "PLTE" || type == "IDAT") &&
            crc32_z(0, summed, 4 + length) != big_endian(bytes, at + 8 + length, 4)) {
            refuse_damaged(PictureFormat::Png, "wrong checksum");
        }
        if (type == "IHDR") {
            check_picture_size(PictureFormat::Png, big_endian(bytes, at + 8, 4),
                               big_endian(bytes, at + 12, 4));
        }
        if (type == "IEND") return exif;
        if (type == "eXIf") exif = bytes.substr(at + 8, length);
        at += 12 + length;
    }
    refuse_truncated(PictureFormat::Png);
}

/// Walks the blocks (GIF89a, appendix B). Many files lack the trailer, so one may end between two.
void check_gif_blocks(std::string_view bytes) {
    const auto palette_bytes = [&](std::size_t flags_at) -> std::size_t {
        const std::uint32_t flags = big_endian(bytes, flags_at, 1);
        return flags & 0x80 ? 6 << (flags & 7) : 0;
    };
    std::size_t at = 13 + palette_bytes(10);
    while (at < bytes.size() && (bytes[at] == ',' || bytes[at] == '!')) {
        at += bytes[at] == ',' ? 11 + palette_bytes(at + 9) : 2;
        while (const std::size_t length = big_endian(bytes, at++, 1)) {
            at += length;
        }
    }
    if (at > bytes.size()) refuse_truncated(PictureFormat::Gif);
}

int exif_orientation(std::string_view tiff) {
    const std::string block = std::string(exif_label).append(tiff);
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()), block.size()),
        exif_data_unref);
    if (!exif) return 1;
    const ExifEntry* entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (!entry || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
    const int orientation = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

}  // namespace

int survey_picture(PictureFormat format, std::string_view bytes) {
    constexpr std::uint32_t tga_right_to_left = 0x10;
    switch (format) {
        case PictureFormat::Jpeg: return exif_orientation(jpeg_exif(bytes));
        case PictureFormat::Png: return exif_orientation(png_exif(bytes));
        case PictureFormat::Gif: check_gif_blocks(bytes); return 1;
        case PictureFormat::WebP:
            if (little_endian(bytes, 4, 4) > bytes.size() - 8) refuse_truncated(format);
            return 1;
        case PictureFormat::Tga: return big_endian(bytes, 17, 1) & tga_right_to_left ? 2 : 1;
        default: return 1;
    }
}

}  // namespace vitrine
