#include "media_client/video_encoder.hpp"

#include <unistd.h>

#include "link/message.hpp"

namespace vitrine {

VideoEncoder::VideoEncoder(PictureSize size, double fps, std::stop_token stop)
    : stop_(std::move(stop)) {
    process_.send(
        {{{"type", "encode"}, {"width", size.width}, {"height", size.height}, {"fps", fps}}});
}

std::vector<Mp4Fragment> VideoEncoder::encode(std::string_view pixels, PictureSize size,
                                              double time, bool key) {
    if (pwrite(process_.memory(), pixels.data(), pixels.size(), 0) != std::ssize(pixels)) {
        throw Problem(Cause::Busy, "there is no memory for a frame of the video");
    }
    process_.send({{{"type", "frame"},
                    {"width", size.width},
                    {"height", size.height},
                    {"time", time},
                    {"key", key}}});
    const std::optional<Message> reply = process_.await(most_opening_seconds, stop_);
    if (stop_.stop_requested()) return {};
    if (!reply) throw MediaInterrupted("vitrine-media hung");
    cutter_.feed(reply->blob);
    std::vector<Mp4Fragment> fragments;
    while (std::optional<Mp4Fragment> fragment = cutter_.next()) {
        fragments.push_back(std::move(*fragment));
    }
    return fragments;
}

}  // namespace vitrine
