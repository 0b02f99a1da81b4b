#include <algorithm>
#include <cstdlib>

#include "image/formats.hpp"

namespace vitrine {
namespace {

constexpr std::size_t bmp_file_header = 14;
constexpr std::size_t bmp_v4_header = 108;

enum BmpCoding : std::uint32_t { Plain = 0, Runs8 = 1, Runs4 = 2, Masked = 3 };

void put_bmp_field(std::string& bytes, std::size_t offset, std::uint32_t number) {
    for (int i = 0; i < 4; ++i) {
        bytes[offset + i] = static_cast<char>(number >> 8 * i);
    }
}

/// Run-length coded rows of 4 or 8 bits a pixel, as plain rows of 8.
std::string expand_runs(std::string_view runs, bool nibbles, std::size_t width,
                        std::size_t height) {
    enum Escape { EndOfRow, EndOfPicture, Jump };
    const std::size_t stride = (width + 3) / 4 * 4;
    std::string rows(stride * height, '\0');
    std::size_t at = 0, x = 0, y = 0;
    const auto next = [&]() -> unsigned {
        if (at >= runs.size()) refuse_truncated(PictureFormat::Bmp);
        return static_cast<std::uint8_t>(runs[at++]);
    };
    const auto put = [&](unsigned byte, unsigned index) {
        if (nibbles) byte = index % 2 == 0 ? byte >> 4 : byte & 15;
        if (x < width) rows[y * stride + x++] = static_cast<char>(byte);
    };
    while (y < height) {
        const unsigned repeats = next();
        const unsigned value = next();
        if (repeats > 0) {
            for (unsigned i = 0; i < repeats && x < width; ++i) {
                put(value, i);
            }
        } else if (value == EndOfRow) {
            x = 0;
            ++y;
        } else if (value == EndOfPicture) {
            break;
        } else if (value == Jump) {
            x += next();
            y += next();
        } else {
            for (unsigned i = 0, byte = 0; i < value; ++i) {
                if (!nibbles || i % 2 == 0) byte = next();
                put(byte, i);
            }
            at += at % 2;
        }
    }
    return rows;
}

}  // namespace

std::string plain_bmp(std::string_view bytes) {
    const auto field = [bytes](std::size_t offset, int size = 4) {
        if (offset + size > bytes.size()) refuse_truncated(PictureFormat::Bmp);
        return little_endian(bytes, offset, size);
    };
    const std::size_t rows_at = field(10);
    const std::size_t header = field(14);
    const bool os2 = header == 12;
    const auto width = static_cast<std::int32_t>(os2 ? field(18, 2) : field(18));
    const auto height = static_cast<std::int32_t>(os2 ? field(20, 2) : field(22));
    const std::uint32_t depth = field(os2 ? 24 : 28, 2);
    const std::uint32_t coding = os2 ? Plain : field(30);
    if (header > 124 || coding > Masked) refuse_damaged(PictureFormat::Bmp, "unknown header");
    check_picture_size(PictureFormat::Bmp, width, std::llabs(height));
    if (rows_at > bytes.size()) refuse_truncated(PictureFormat::Bmp);

    const bool runs = coding == Runs8 || coding == Runs4;
    std::string plain = "BM";
    plain.resize(bmp_file_header + bmp_v4_header);
    put_bmp_field(plain, 14, bmp_v4_header);
    put_bmp_field(plain, 18, width);
    put_bmp_field(plain, 22, height);
    put_bmp_field(plain, 26, 1 | (runs ? 8 : depth) << 16);
    if (coding == Masked) {
        put_bmp_field(plain, 30, Masked);
        for (int mask = 0; mask < (header >= 56 ? 4 : 3); ++mask) {
            put_bmp_field(plain, 54 + 4 * mask, field(54 + 4 * mask));
        }
    }
    for (int color = 0; depth < 16 && color < 256; ++color) {
        const std::size_t at = bmp_file_header + header + color * (os2 ? 3 : 4);
        plain.append(4, '\0');
        if (at + 3 <= rows_at) put_bmp_field(plain, plain.size() - 4, field(at, 3));
    }
    put_bmp_field(plain, 10, plain.size());
    const std::string_view rows = bytes.substr(rows_at);
    if (runs) plain += expand_runs(rows, coding == Runs4, width, std::abs(height));
    if (!runs) plain += rows;
    return plain;
}

}  // namespace vitrine
