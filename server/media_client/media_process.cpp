#include "media_client/media_process.hpp"

#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <cstring>

#include "base/clock.hpp"
#include "base/program_home.hpp"
#include "link/process_facts.hpp"
#include "media_client/message_socket.hpp"

namespace vitrine {

MediaProcess::MediaProcess() {
    constexpr const char* linking = "cannot link to it";
    const auto program = program_home() / "vitrine-media";
    try {
        memory_ = Descriptor(memfd_create("vitrine-media", MFD_CLOEXEC), linking);
        std::array<int, 2> ends{-1, -1};
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
        socket_ = std::make_unique<MessageSocket>(Descriptor(ends[0], linking));
        process_.emplace("decoder", Descriptor(ends[1], linking).get(), memory(),
                         output_.child_end(), program.c_str());
    } catch (const std::system_error& error) {
        throw Problem(Cause::Busy,
                      fmt::format("{}, which reads pictures and videos, did not start: {}",
                                  program.string(), error.code().message()));
    }
}

MediaProcess::~MediaProcess() = default;

void MediaProcess::send(const Message& request) {
    socket_->send(request);
}

std::optional<Message> MediaProcess::receive(double seconds) {
    constexpr double most_stopped_seconds = 0.5;
    std::optional<Message> message = socket_->receive(seconds);
    output_.forward();
    if (message) {
        const Json* problem = member(message->head, "problem");
        if (problem) throw Problem(message->head.at("cause"), *problem);
    } else if (socket_->closed()) {
        report_end();
    } else if (activity_of(process_->id()).main_state != 'T') {
        stopped_since_.reset();
    } else if (!stopped_since_) {
        stopped_since_ = monotonic_now();
    } else if (monotonic_now() > *stopped_since_ + most_stopped_seconds) {
        throw MediaInterrupted("vitrine-media was stopped");
    }
    return message;
}

std::optional<Message> MediaProcess::await(double seconds, const std::stop_token& stop) {
    const double deadline = monotonic_now() + seconds;
    while (!stop.stop_requested() && monotonic_now() < deadline) {
        if (std::optional<Message> message = receive(0.05)) return message;
    }
    return std::nullopt;
}

void MediaProcess::report_end() {
    const int status = process_->end();
    if (!WIFSIGNALED(status)) {
        throw Problem(Cause::Busy, fmt::format("vitrine-media ended with the status {}; the "
                                               "log may say why",
                                               WEXITSTATUS(status)));
    }
    if (WTERMSIG(status) == SIGKILL || WTERMSIG(status) == SIGTERM) {
        throw MediaInterrupted("vitrine-media was killed, perhaps for lack of memory");
    }
    // GLib aborts or traps where it cannot get memory or a thread.
    if (WTERMSIG(status) == SIGABRT || WTERMSIG(status) == SIGTRAP) {
        throw Problem(Cause::Busy, "vitrine-media gave up, most likely for lack of memory");
    }
    throw Problem(Cause::WrongValue, fmt::format("the decoder crashed on it with SIG{}",
                                                 sigabbrev_np(WTERMSIG(status))));
}

}  // namespace vitrine
