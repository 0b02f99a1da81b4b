#include "link/parent.hpp"

#include <fcntl.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include <csignal>

#include "base/clock.hpp"
#include "base/rate_limit.hpp"
#include "link/crash_handler.hpp"
#include "link/message.hpp"

namespace vitrine {
namespace {

/// A plugin that logs in every frame must not fill a display machine's disk.
class LinkSink : public spdlog::sinks::base_sink<std::mutex> {
public:
    explicit LinkSink(Parent& parent) : parent_(parent) {}

private:
    static constexpr std::size_t max_line_bytes = 4096;

    void sink_it_(const spdlog::details::log_msg& line) override {
        if (!limit_.take(monotonic_now())) {
            ++dropped_;
            return;
        }
        std::string text(line.payload.data(), std::min(line.payload.size(), max_line_bytes));
        if (dropped_ > 0) text += fmt::format(" (after {} lines that came too fast)", dropped_);
        dropped_ = 0;
        parent_.send({{{"type", "log"},
                       {"level", line.level},
                       {"source", std::string(line.logger_name.begin(), line.logger_name.end())},
                       {"text", text}}});
    }
    void flush_() override {}

    Parent& parent_;
    RateLimit limit_{2, 50};
    std::size_t dropped_ = 0;
};

int handed_down(int descriptor) {
    if (fcntl(descriptor, F_SETFD, FD_CLOEXEC) != 0) {
        throw Problem(Cause::Malformed, "only `vitrine serve` starts this process");
    }
    return descriptor;
}

}  // namespace

Parent::Parent() : memory_(handed_down(child_memory)) {
    handed_down(child_socket);
    // A stopped process cannot notice the socket closing. Ctrl-C is the server's to act on.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_NAME, program_invocation_short_name);
    std::signal(SIGINT, SIG_IGN);
    install_crash_handler(pulse());
    spdlog::set_default_logger(
        std::make_shared<spdlog::logger>("", std::make_shared<LinkSink>(*this)));
    spdlog::set_level(spdlog::level::debug);
}

void Parent::listen(std::function<void(Message)> receive) {
    listener_ = std::thread([receive = std::move(receive)] {
        MessageReader reader;
        std::string bytes(std::size_t{64} << 10, '\0');
        for (;;) {
            const ssize_t count = read(child_socket, bytes.data(), bytes.size());
            if (count < 0 && errno == EINTR) continue;
            if (count <= 0) _exit(EXIT_SUCCESS);
            reader.feed({bytes.data(), static_cast<std::size_t>(count)});
            while (std::optional<Message> message = reader.next()) {
                receive(std::move(*message));
            }
        }
    });
}

void Parent::send(const Message& message) {
    const std::string bytes = encode_message(message);
    const std::lock_guard lock(sending_);
    for (std::string_view rest = bytes; !rest.empty();) {
        const ssize_t count = ::send(child_socket, rest.data(), rest.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) _exit(EXIT_SUCCESS);
        rest.remove_prefix(std::max<ssize_t>(count, 0));
    }
}

void Parent::answer(std::uint64_t ask, Message reply) {
    reply.head["answers"] = ask;
    send(reply);
}

void Parent::refuse(std::uint64_t ask, const Problem& problem) {
    answer(ask, {{{"problem", problem.what()}, {"cause", problem.cause()}}});
}

}  // namespace vitrine
