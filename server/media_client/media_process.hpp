#pragma once

#include <memory>
#include <optional>
#include <stop_token>

#include "base/descriptor.hpp"
#include "base/problem.hpp"
#include "link/child_output.hpp"
#include "link/process.hpp"

namespace vitrine {

struct Message;
class MessageSocket;

/// The first run on a machine waits for GStreamer to list its plugins.
inline constexpr double most_opening_seconds = 40;

/// vitrine-media was killed or stopped from outside, which says nothing of the file that it read.
class MediaInterrupted : public Problem {
public:
    explicit MediaInterrupted(const std::string& detail) : Problem(Cause::Busy, detail) {}
};

/// One run of vitrine-media, which does one job at a time. It is killed when this object goes, and
/// ends by itself if this process does. For one thread at a time.
class MediaProcess {
public:
    /// Throws a Problem if it does not start.
    MediaProcess();
    ~MediaProcess();

    /// The shared memory in which pixels come back.
    int memory() const { return memory_.get(); }

    void send(const Message& request);
    /// Nothing if it says nothing in this many seconds. Throws its refusal, or a Problem that tells
    /// how it ended.
    std::optional<Message> receive(double seconds);
    /// The same for a long wait, which a stop ends too.
    std::optional<Message> await(double seconds, const std::stop_token& stop = {});

private:
    [[noreturn]] void report_end();

    Descriptor memory_;
    ChildOutput output_;
    std::unique_ptr<MessageSocket> socket_;
    std::optional<Process> process_;
    std::optional<double> stopped_since_;
};

}  // namespace vitrine
