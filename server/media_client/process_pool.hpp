#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "base/periodic_task.hpp"
#include "media_client/media_process.hpp"

namespace vitrine {

/// Keeps one idle vitrine-media for a while, since starting one takes longer than most jobs. It
/// starts none until it is asked to. Any thread may call it.
class MediaProcessPool {
public:
    /// The idle process, or else a new one.
    std::unique_ptr<MediaProcess> take();
    /// For a process that has finished its job.
    void give_back(std::unique_ptr<MediaProcess> process);
    /// Has a process stand by with the video decoders loaded, so that the next clip starts on time.
    void keep_spare();

private:
    void keep(std::unique_ptr<MediaProcess> process);
    double end_idle_process(double now);

    std::mutex mutex_;  ///< guards the rest
    std::unique_ptr<MediaProcess> idle_;
    double kept_until_ = 0;
    std::optional<PeriodicTask> ending_;
};

}  // namespace vitrine
