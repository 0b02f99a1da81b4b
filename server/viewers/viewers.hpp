#pragma once

#include <map>

#include "viewers/quota.hpp"
#include "viewers/screenshots.hpp"

namespace vitrine {

class VideoStream;

/// Who is watching, within the limits. Any thread may call it. A seat is held by its pointer, and
/// a call throws a Problem (Busy) if there is none.
class Viewers {
public:
    static constexpr int max_viewers = 48;
    static constexpr int max_guests = 24;
    static constexpr std::size_t max_stream_framings = 8;
    static constexpr std::size_t max_videos = 2;

    std::shared_ptr<void> join_stream(Framing framing, bool guest);
    /// The pointer holds a seat too.
    std::shared_ptr<VideoStream> join_video(Screenshots& screenshots, Framing framing, double fps);
    /// For one request of a panel, which pulls frame after frame.
    std::shared_ptr<void> pull(const std::string& viewer, bool guest, double now);
    std::shared_ptr<void> listen(bool guest) { return listeners_.take(guest); }

    /// The streams, and the viewers that have pulled a frame lately.
    int count(double now);

private:
    Quota streams_{"viewers", max_viewers, max_guests};
    Quota pulls_{"previews waiting", max_viewers, max_guests};
    Quota listeners_{"event listeners", max_viewers, max_guests};

    std::mutex mutex_;  ///< guards the rest
    std::map<Framing, std::weak_ptr<void>> framings_;
    std::map<std::pair<Framing, double>, std::weak_ptr<VideoStream>> videos_;
    std::map<std::string, double> pullers_;
};

}  // namespace vitrine
