#include "signals/desk.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "base/rate_limit.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_waiting_messages = 1000;

/// Whether a message could mean something else if it overtook an earlier one.
bool depends_on(const DeskAddress& later, const DeskAddress& earlier) {
    if (later.layer.empty()) return false;
    if (earlier.replaces_layers()) return true;
    return later.layer == earlier.layer &&
           (later.kind != DeskAddress::Kind::Property ||
            (earlier.kind == later.kind && earlier.name == later.name));
}

}  // namespace

Desk::Desk(LiveShow& live, Presets& presets, PlaylistPlayer& playlist, SignalStore& signals,
           TempoKeeper& tempo)
    : live_(live),
      presets_(presets),
      playlist_(playlist),
      signals_(signals),
      tempo_(tempo),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Desk::take(const DeskAddress& address, const std::vector<DeskValue>& values) {
    if (address.kind == DeskAddress::Kind::Signal) {
        if (values.empty()) throw Problem(Cause::WrongValue, "a signal needs a value");
        return std::visit([&](const auto& value) { signals_.put(address.name, value); }, values[0]);
    }
    const bool is_tap = address.kind == DeskAddress::Kind::Tap;
    if ((is_tap || address.replaces_layers()) && is_release(values)) return;
    if (is_tap) return tempo_.tap();

    const std::lock_guard lock(mutex_);
    const bool waits =
        address.replaces_layers() || std::ranges::any_of(waiting_, [&](const Waiting& earlier) {
            return depends_on(address, earlier.address);
        });
    const auto command = [&](Show& show, Context& context) {
        apply_address(show, address, values, context);
    };
    if (SlowChecks checks; !waits && live_.try_change(Author::Owner, command, checks)) return;

    if (waiting_.size() == max_waiting_messages)
        throw Problem(Cause::Busy, "too many messages are waiting for an effect to compile");
    waiting_.push_back({address, values});
    arrived_.notify_one();
}

ControlState Desk::state_of(const DeskAddress& address) const {
    const ShowSnapshot now = live_.snapshot();
    return control_state(*now.show, address, now.library);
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
                spdlog::warn("the desk's message {}: {}", quote(message.address.text),
                             error.what());
        }
        lock.lock();
        waiting_.pop_front();
    }
}

void Desk::apply(const Waiting& message) {
    const DeskAddress& address = message.address;
    if (address.kind == DeskAddress::Kind::Recall) return recall(address.name, message.values);
    if (address.kind == DeskAddress::Kind::Step) {
        playlist_.skip(address.name == "next" ? 1 : -1);
        return;
    }
    live_.change(Author::Owner, [&](Show& show, Context& context) {
        apply_address(show, address, message.values, context);
    });
}

void Desk::recall(const std::string& named, const std::vector<DeskValue>& values) {
    const std::string* name = &named;
    const double* seconds = nullptr;
    if (named.empty()) {
        name = values.empty() ? nullptr : std::get_if<std::string>(values.data());
        if (values.size() > 1) seconds = std::get_if<double>(&values[1]);
    }
    if (!name) {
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
