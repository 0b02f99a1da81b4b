#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace vitrine {

inline constexpr std::uint64_t max_video_bytes = std::uint64_t{8} << 30;

/// Refuses an upload as soon as its first bytes and its length show that it is of no use, so that
/// nobody sends gigabytes to hear it.
class UploadCheck {
public:
    /// `length` is 0 where it is not known.
    explicit UploadCheck(std::uint64_t length) : length_(length) {}

    /// Throws a Problem.
    void look_at(std::string_view piece);

private:
    std::uint64_t length_;
    std::uint64_t received_ = 0;
    std::string head_;
    bool still_ = false;
};

}  // namespace vitrine
