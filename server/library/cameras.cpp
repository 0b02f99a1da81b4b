#include "library/cameras.hpp"

#include <linux/videodev2.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <cstring>

#include "base/descriptor.hpp"
#include "store/names.hpp"

namespace vitrine {

std::optional<std::string> camera_uri(const std::string& name) {
    constexpr std::string_view stem = "video";
    const bool numbered = name.starts_with(stem) && name.size() > stem.size() &&
                          name.find_first_not_of("0123456789", stem.size()) == std::string::npos;
    return numbered ? std::optional("v4l2:///dev/" + name) : std::nullopt;
}

std::vector<Camera> find_cameras() {
    std::vector<Camera> cameras;
    std::error_code no_devices;
    for (const auto& entry : std::filesystem::directory_iterator("/dev", no_devices)) {
        const std::string name = entry.path().filename();
        if (!camera_uri(name)) continue;
        const Descriptor device = open_file(entry.path(), O_RDONLY | O_NONBLOCK);
        v4l2_capability facts{};
        if (!device || ioctl(device.get(), VIDIOC_QUERYCAP, &facts) != 0) continue;
        // A camera has a second device for its metadata, and codecs are devices too.
        if (!(facts.device_caps & (V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_VIDEO_CAPTURE_MPLANE)))
            continue;
        const auto* label = reinterpret_cast<const char*>(facts.card);
        cameras.push_back({name, {label, strnlen(label, sizeof facts.card)}});
    }
    std::ranges::sort(cameras, name_before, &Camera::name);
    return cameras;
}

}  // namespace vitrine
