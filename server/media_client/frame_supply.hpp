#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "base/json.hpp"
#include "media_client/frame_ring.hpp"
#include "media_client/process_pool.hpp"

namespace vitrine {

/// Keeps a vitrine-media of its own writing one video or live source into a ring, for as long as
/// that is wanted. One that dies, hangs or gives up is replaced, after pauses that grow.
class FrameSupply {
public:
    struct Status {
        /// Null between two processes. Each has a new ring.
        std::shared_ptr<FrameRing> ring;
        /// Why the last process ended, and how many in a row did, since frames last came.
        std::string error;
        int failures = 0;
    };

    /// `request` is the message that starts the job, and `name` is for the log.
    FrameSupply(MediaProcessPool& pool, std::string name, const Message& request);
    ~FrameSupply();

    Status status() const;
    /// The process is ended once it has not been wanted for some seconds.
    void set_wanted(bool wanted);

private:
    void run(const std::stop_token& stop);
    void supervise(const std::stop_token& stop);
    bool note_beat();
    double note_failure(const Problem& problem);
    bool is_needed(double now) const;

    MediaProcessPool& pool_;
    const std::string name_;
    // These three are the thread's.
    std::unique_ptr<Message> request_;
    double patience_;
    double well_since_ = 0;

    mutable std::mutex mutex_;  ///< guards the members down to `unwanted_since_`
    std::condition_variable_any changed_;
    Status status_;
    bool wanted_ = true;
    double unwanted_since_ = 0;

    std::jthread thread_;
};

}  // namespace vitrine
