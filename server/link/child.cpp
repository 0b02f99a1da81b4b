#include "link/child.hpp"

#include <poll.h>
#include <spdlog/spdlog.h>
#include <sys/socket.h>

#include "base/clock.hpp"
#include "link/child_output.hpp"
#include "link/message.hpp"
#include "link/process.hpp"
#include "link/watchdog.hpp"

namespace vitrine {
namespace {

constexpr int look_every_ms = 100;
constexpr const char* linking = "cannot link to a child process";

void clear_but_frames(Pulse& pulse) {
    pulse.gl_calls = 0;
    pulse.awaits_gl = false;
    pulse.phase = Phase::None;
    pulse.exit_note = ExitNote::None;
    pulse.last_loaded.set("");
    pulse.on_stack.set("");
}

}  // namespace

Child::Child(const char* role, const SharedMemory& memory, Listeners listeners) try
    : memory_(memory),
      listeners_(std::move(listeners)),
      wake_(linking),
      thread_([this, role](const std::stop_token& stop) { run(role, stop); }) {
} catch (const std::system_error& error) {
    throw Problem(Cause::Busy, fmt::format("the {} did not start: {}", role, error.what()));
}

Child::~Child() {
    thread_.request_stop();
    wake_.set();
}

bool Child::alive() const {
    const std::lock_guard lock(mutex_);
    return !ending_;
}

void Child::send(const Message& message) {
    const std::string bytes = encode_message(message);
    const std::lock_guard lock(mutex_);
    if (ending_) return;
    unsent_ += bytes;
    if (!flush()) wake_.set();
}

Reply Child::ask(Message request, std::shared_ptr<void> kept) {
    Pending pending{{}, std::move(kept)};
    Reply reply = pending.reply.get_future();
    {
        const std::lock_guard lock(mutex_);
        if (ending_) {
            pending.reply.set_exception(std::make_exception_ptr(ChildEnded(*ending_)));
            return reply;
        }
        request.head["ask"] = ++asks_;
        pending_.emplace(asks_, std::move(pending));
    }
    send(request);
    return reply;
}

/// Sends what the socket takes now, and returns whether that was all. Needs the mutex.
bool Child::flush() {
    if (unsent_.empty()) return true;
    const ssize_t count =
        ::send(socket_, &unsent_[sent_], unsent_.size() - sent_, MSG_NOSIGNAL | MSG_DONTWAIT);
    sent_ += std::max<ssize_t>(count, 0);
    if (sent_ < unsent_.size()) return false;
    std::string().swap(unsent_);
    sent_ = 0;
    return true;
}

void Child::run(const char* role, const std::stop_token& stop) {
    Ending ending;
    try {
        std::array<int, 2> ends{-1, -1};
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
        const Descriptor ours(ends[0], linking);
        Descriptor theirs(ends[1]);
        ChildOutput output;
        clear_but_frames(memory_.pulse());
        Process process(role, std::exchange(theirs, Descriptor()).get(), memory_.descriptor(),
                        output.child_end());
        pid_ = process.id();
        ending = converse(process, ours.get(), output, stop);
        output.forward();
    } catch (const std::exception& error) {
        ending = {.reason = fmt::format("did not start: {}", error.what()), .outside = true};
    }

    std::map<std::uint64_t, Pending> unanswered;
    {
        const std::lock_guard lock(mutex_);
        ending_ = ending;
        unanswered.swap(pending_);
    }
    if (listeners_.ended && !stop.stop_requested()) listeners_.ended(ending);
    for (auto& [ask, pending] : unanswered) {
        pending.reply.set_exception(std::make_exception_ptr(ChildEnded(ending)));
    }
}

Ending Child::converse(Process& process, int socket, ChildOutput& output,
                       const std::stop_token& stop) {
    MessageReader reader;
    Watchdog watchdog;
    Silence silence = Silence::None;
    std::string bytes(std::size_t{64} << 10, '\0');
    double looked = monotonic_now();
    try {
        while (silence == Silence::None && !stop.stop_requested()) {
            std::array<pollfd, 3> watched{
                {{socket, POLLIN}, {wake_.fd(), POLLIN}, {output.fd(), POLLIN}}};
            {
                const std::lock_guard lock(mutex_);
                socket_ = socket;
                if (!flush()) watched[0].events |= POLLOUT;
            }
            poll(watched.data(), watched.size(), look_every_ms);
            if (watched[1].revents) wake_.clear();
            if (watched[2].revents) output.forward();

            const ssize_t count = recv(socket, bytes.data(), bytes.size(), MSG_DONTWAIT);
            if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) break;
            reader.feed({bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))});
            while (std::optional<Message> message = reader.next()) {
                receive(std::move(*message));
            }
            if (const double now = monotonic_now(); now - looked >= look_every_ms / 1000.0) {
                looked = now;
                silence =
                    watchdog.look(memory_.pulse(), now, [&] { return activity_of(process.id()); });
            }
        }
    } catch (const std::exception& error) {
        spdlog::error("a child process sent what makes no sense: {}", error.what());
    }
    {
        const std::lock_guard lock(mutex_);
        socket_ = -1;
    }
    return judge_ending(memory_.pulse(), process.end(), silence);
}

void Child::receive(Message message) {
    const Json& head = message.head;
    if (const Json* ask = member(head, "answers")) {
        std::unique_lock lock(mutex_);
        auto pending = pending_.extract(ask->get<std::uint64_t>());
        lock.unlock();
        if (!pending) return;
        auto& reply = pending.mapped().reply;
        if (const Json* problem = member(head, "problem")) {
            reply.set_exception(std::make_exception_ptr(Problem(head.at("cause"), *problem)));
        } else {
            reply.set_value(std::make_shared<Message>(std::move(message)));
        }
    } else if (head.at("type") == "log") {
        const int level = read_int(head.at("level"), "level", 0, spdlog::level::critical);
        spdlog::default_logger()
            ->clone(head.at("source"))
            ->log(static_cast<spdlog::level::level_enum>(level), "{}",
                  head.at("text").get<std::string>());
    } else if (listeners_.event) {
        listeners_.event(message);
    }
}

}  // namespace vitrine
