#include "viewers/viewers.hpp"

#include <fmt/format.h>

#include "viewers/video_stream.hpp"

namespace vitrine {

std::shared_ptr<void> Viewers::join_stream(Framing framing, bool guest) {
    std::shared_ptr<void> seat = streams_.take(guest);
    const std::lock_guard lock(mutex_);
    std::erase_if(framings_, [](const auto& entry) { return entry.second.expired(); });
    if (!framings_.contains(framing) && framings_.size() == max_stream_framings) {
        throw Problem(Cause::Busy,
                      fmt::format("streams of {} different widths and qualities are open, which "
                                  "is the limit; ask for one of those",
                                  max_stream_framings));
    }
    std::shared_ptr<void> shared = framings_[framing].lock();
    if (!shared) framings_[framing] = shared = std::make_shared<Framing>(framing);
    return std::make_shared<std::array<std::shared_ptr<void>, 2>>(std::array{seat, shared});
}

std::shared_ptr<VideoStream> Viewers::join_video(Screenshots& screenshots, Framing framing,
                                                 double fps) {
    const std::shared_ptr<void> seat = streams_.take(false);
    std::shared_ptr<VideoStream> video;
    const std::lock_guard lock(mutex_);
    std::erase_if(videos_, [](const auto& entry) { return entry.second.expired(); });
    if (!videos_.contains({framing, fps}) && videos_.size() == max_videos) {
        throw Problem(Cause::Busy,
                      fmt::format("MP4 streams of {} different widths and rates are open, which "
                                  "is the limit; ask for one of those",
                                  max_videos));
    }
    std::weak_ptr<VideoStream>& shared = videos_[{framing, fps}];
    video = shared.lock();
    if (!video || video->failed()) {
        shared = video = std::make_shared<VideoStream>(screenshots, framing, fps);
    }
    return {std::make_shared<std::array<std::shared_ptr<void>, 2>>(
                std::array<std::shared_ptr<void>, 2>{seat, video}),
            video.get()};
}

std::shared_ptr<void> Viewers::pull(const std::string& viewer, bool guest, double now) {
    std::shared_ptr<void> seat = pulls_.take(guest);
    const std::lock_guard lock(mutex_);
    pullers_[viewer] = now;
    return seat;
}

int Viewers::count(double now) {
    const std::lock_guard lock(mutex_);
    std::erase_if(pullers_, [now](const auto& puller) { return now - puller.second > 2; });
    return streams_.taken() + static_cast<int>(pullers_.size());
}

}  // namespace vitrine
