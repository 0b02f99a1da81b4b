#include "media/container.hpp"

#include <algorithm>
#include <bit>
#include <filesystem>
#include <fstream>
#include <vector>

#include "image/files.hpp"
#include "image/formats.hpp"

namespace vitrine {
namespace {

std::uint64_t big_endian_64(std::string_view bytes, std::size_t offset) {
    return std::uint64_t{big_endian(bytes, offset, 4)} << 32 | big_endian(bytes, offset + 4, 4);
}

/// ISO 14496-12: each box begins with its size and type. A size of 1 is followed by one of 64 bits,
/// and 0 means the rest of the file.
struct Box {
    std::string type;
    std::uint64_t size = 0;
};

/// Those at the top of a file. The last may reach past its end.
std::vector<Box> top_boxes(const std::string& path, std::uint64_t file_size) {
    constexpr std::size_t most = 1'000'000;
    std::ifstream file(path, std::ios::binary);
    std::vector<Box> boxes;
    for (std::uint64_t at = 0; at + 8 <= file_size && boxes.size() < most;
         at += boxes.back().size) {
        std::string header(16, '\0');
        file.seekg(static_cast<std::streamoff>(at)).read(header.data(), std::ssize(header));
        std::uint64_t size = big_endian(header, 0, 4);
        if (size == 1) size = big_endian_64(header, 8);
        boxes.push_back(
            {header.substr(4, 4), size < 8 ? file_size - at : std::min(size, file_size + 1)});
    }
    return boxes;
}

bool has_whole_boxes(const std::string& path, std::uint64_t file_size) {
    const std::vector<Box> boxes = top_boxes(path, file_size);
    if (std::ranges::count(boxes, "moov", &Box::type) == 0) return false;
    std::uint64_t end = 0;
    for (const Box& box : boxes) {
        end += box.size;
    }
    // Phones append data of their own, which is no box.
    const std::string& last = boxes.back().type;
    return end <= file_size || (last != "moov" && last != "moof" && last != "mdat");
}

/// RFC 8794: a header and then a segment, each an id of 4 bytes, a size, and that much data. The
/// zeros that lead a size tell its length, and a size of all ones is unknown, as in a recording.
bool has_whole_segment(std::string_view head, std::uint64_t file_size) {
    std::uint64_t end = 0;
    for (int element = 0; element < 2 && end < head.size(); ++element) {
        const std::uint64_t bits = big_endian_64(head, end + 4);
        const int length = std::min(std::countl_zero(bits) + 1, 8);
        const std::uint64_t unknown = (std::uint64_t{1} << 7 * length) - 1;
        const std::uint64_t size = bits >> (64 - 8 * length) & unknown;
        if (size == unknown) return true;
        end += 4 + length + size;
    }
    return end <= file_size;
}

}  // namespace

void check_not_truncated(const std::string& path) {
    const std::string head = read_format_head(path);
    const PictureFormat format = picture_format(head);
    const std::uint64_t size = std::filesystem::file_size(path);
    const bool boxed = format == PictureFormat::Mp4 || format == PictureFormat::Mov;
    if (!(boxed ? has_whole_boxes(path, size) : has_whole_segment(head, size))) {
        refuse_truncated(format);
    }
}

}  // namespace vitrine
