#pragma once

#include <string>
#include <string_view>

namespace vitrine {

inline constexpr std::string_view default_sound_device = "default";
inline constexpr std::size_t max_sound_device_id = 255;

/// Where the videos' sound goes, and how loud. It belongs to the room, so no preset touches it.
struct Speakers {
    std::string device{default_sound_device};
    double volume = 1;

    bool operator==(const Speakers&) const = default;
};

}  // namespace vitrine
