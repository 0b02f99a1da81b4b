#include "remote/desk.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "base/clock.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_waiting_messages = 1000;

bool replaces_layers(const std::vector<std::string>& path) {
    return path.size() == 2 &&
           ((path[0] == "presets" && path[1] == "recall") ||
            (path[0] == "playlist" && (path[1] == "next" || path[1] == "previous")));
}

/// Whether a message could mean something else if it overtook an earlier one.
bool depends_on(const std::vector<std::string>& later, const std::vector<std::string>& earlier) {
    if (replaces_layers(later)) return true;
    if (later.size() < 3 || later[0] != "layers") return false;
    return replaces_layers(earlier) || later == earlier ||
           (later[1] == earlier[1] && !find_property(later[2]));
}

}  // namespace

Desk::Desk(LiveShow& live, Presets& presets, PlaylistPlayer& playlist)
    : live_(live),
      presets_(presets),
      playlist_(playlist),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Desk::take(const std::string& address, const std::vector<DeskValue>& values) {
    const std::vector<std::string> path = address_steps(address);
    if (replaces_layers(path) && is_release(values)) return;
    const std::lock_guard lock(mutex_);
    const bool waits =
        replaces_layers(path) || std::ranges::any_of(waiting_, [&](const Waiting& earlier) {
            return depends_on(path, earlier.path);
        });
    const auto command = [&](Show& show, Context& context) {
        apply_address(show, address, values, context);
    };
    if (SlowChecks checks; !waits && live_.try_change(Author::Owner, command, checks)) return;

    if (waiting_.size() == max_waiting_messages)
        throw Problem(Cause::Busy, "too many messages are waiting for an effect to compile");
    waiting_.push_back({address, values, path});
    arrived_.notify_one();
}

void Desk::run(const std::stop_token& stop) {
    RateLimit complaints{0.5, 5};
    std::unique_lock lock(mutex_);
    while (arrived_.wait(lock, stop, [this] { return !waiting_.empty(); }) &&
           !stop.stop_requested()) {
        const Waiting message = waiting_.front();
        lock.unlock();
        try {
            apply(message);
        } catch (const std::exception& error) {
            if (complaints.take(monotonic_now()))
                spdlog::warn("the desk's message {}: {}", quote(message.address), error.what());
        }
        lock.lock();
        waiting_.pop_front();
    }
}

void Desk::apply(const Waiting& message) {
    const std::vector<std::string>& path = message.path;
    if (!replaces_layers(path)) {
        live_.change(Author::Owner, [&](Show& show, Context& context) {
            apply_address(show, message.address, message.values, context);
        });
    } else if (path[0] == "playlist") {
        playlist_.skip(path[1] == "next" ? 1 : -1);
    } else {
        recall(message.values);
    }
}

void Desk::recall(const std::vector<DeskValue>& values) {
    const auto* name = values.empty() ? nullptr : std::get_if<std::string>(values.data());
    const auto* seconds = values.size() == 2 ? std::get_if<double>(&values[1]) : nullptr;
    if (!name || (values.size() > 1 && !seconds)) {
        throw Problem(Cause::WrongValue,
                      "it takes a preset's name and, if you like, a fade in seconds");
    }
    std::vector<std::string> skipped;
    live_.change(Author::Owner, presets_.recall(*name, {{"fade", seconds ? *seconds : 0}},
                                                MissingEffects::Keep, skipped));
    if (!skipped.empty())
        throw Problem(Cause::Conflict,
                      fmt::format("recalled in part: {}", fmt::join(skipped, "; ")));
}

}  // namespace vitrine
