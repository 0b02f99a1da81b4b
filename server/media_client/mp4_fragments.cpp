#include "media_client/mp4_fragments.hpp"

#include <utility>

#include "base/problem.hpp"

namespace vitrine {
namespace {

constexpr std::size_t box_head_bytes = 8;

[[noreturn]] void refuse_boxes() {
    throw Problem(Cause::Busy, "the encoder's output is no fragmented MP4");
}

std::uint64_t big_endian(std::string_view bytes) {
    std::uint64_t number = 0;
    for (const char byte : bytes) {
        number = number << 8 | static_cast<std::uint8_t>(byte);
    }
    return number;
}

/// Where a `moof` box has its decode time, and in how many bytes.
std::pair<std::size_t, std::size_t> decode_time_field(std::string_view head) {
    const std::size_t name = head.find("tfdt");
    if (name == std::string_view::npos || name + 16 > head.size()) refuse_boxes();
    const bool wide = head[name + 4] == 1;
    return {name + 8, wide ? 8 : 4};
}

}  // namespace

std::string Mp4Fragment::head_since(std::uint64_t start_ticks) const {
    std::string moved = head;
    const auto [at, size] = decode_time_field(head);
    for (std::size_t i = 0; i < size; ++i) {
        moved[at + i] = static_cast<char>((ticks - start_ticks) >> (8 * (size - 1 - i)));
    }
    return moved;
}

std::optional<Mp4Fragment> Mp4Cutter::next() {
    while (pending_.size() >= box_head_bytes) {
        const std::size_t size = big_endian(std::string_view(pending_).substr(0, 4));
        if (size < box_head_bytes) refuse_boxes();
        if (size > pending_.size()) break;
        std::string box = pending_.substr(0, size);
        pending_.erase(0, size);
        const std::string name = box.substr(4, 4);
        if (name == "ftyp" || name == "moov") header_ += box;
        if (name == "moof") head_ = box;
        if (name != "mdat") continue;
        const auto [at, bytes] = decode_time_field(head_);
        const std::uint64_t ticks = big_endian(std::string_view(head_).substr(at, bytes));
        return Mp4Fragment{std::exchange(head_, {}), std::move(box), ticks};
    }
    return std::nullopt;
}

}  // namespace vitrine
