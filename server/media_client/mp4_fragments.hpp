#pragma once

// What sharing one fragmented MP4 among viewers who join at any time needs to know of its boxes
// (ISO/IEC 14496-12).

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace vitrine {

inline constexpr std::uint32_t mp4_ticks_a_second = 90'000;

/// One frame of H.264.
struct Mp4Fragment {
    std::string head;  ///< the `moof` box
    std::string data;  ///< the `mdat` box
    std::uint64_t ticks = 0;

    /// The head for a viewer whose film began at that time.
    std::string head_since(std::uint64_t start_ticks) const;
};

/// Cuts an encoder's bytes into the header and the fragments.
class Mp4Cutter {
public:
    void feed(std::string_view bytes) { pending_ += bytes; }
    /// The next whole one. Throws a Problem for bytes that cannot be one.
    std::optional<Mp4Fragment> next();
    /// Whole once there has been a fragment.
    const std::string& header() const { return header_; }

private:
    std::string pending_;
    std::string header_;
    std::string head_;
};

}  // namespace vitrine
