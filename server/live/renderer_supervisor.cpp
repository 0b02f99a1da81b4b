#include "live/renderer_supervisor.hpp"

#include <spdlog/spdlog.h>
#include <unistd.h>

#include <cmath>
#include <csignal>
#include <set>

#include "base/clock.hpp"
#include "base/periodic_task.hpp"
#include "link/message.hpp"
#include "live/held_snapshots.hpp"

namespace vitrine {
namespace {

/// However fast changes come, the renderer is sent no more scenes than it could show.
constexpr double scene_gap_seconds = 0.004;
constexpr double short_life_seconds = 5;
constexpr double repeat_seconds = 600;

double back_off(int short_lives) {
    return short_lives < 3 ? 0 : std::min(0.25 * std::exp2(short_lives - 3), 15.0);
}

PointerEvent pointer_event_of(const Json& input) {
    const auto within = [&](const char* key) {
        const double at = input.at(key);
        const bool drags = input.at("event") == "move" || input.at("event") == "up";
        return drags ? std::clamp(at, -10.0, 10.0) : std::clamp(at, 0.0, 1.0);
    };
    return read_pointer_event(
        {{"type", input.at("event")},
         {"x", within("x")},
         {"y", within("y")},
         {"delta", std::clamp(input.at("delta").get<double>(), -100.0, 100.0)},
         {"id", "the window"}});
}

}  // namespace

RendererSupervisor::RendererSupervisor(const DisplaySettings& settings, ChangeFeed& changes)
    : changes_(changes),
      settings_(settings),
      status_{.width = settings.width, .height = settings.height},
      thread_([this](const std::stop_token& stop) { supervise(stop); }) {}

void RendererSupervisor::start_showing(LiveShow& live, Catalog& catalog, LiveSources& sources) {
    sources_ = &sources;
    catalog_ = &catalog;
    live_ = &live;
    changes_.announce(Topic::Scene);
}

void RendererSupervisor::stop() {
    thread_.request_stop();
    if (thread_.joinable()) thread_.join();
}

std::optional<PointerEvent> RendererSupervisor::next_pointer_event(double deadline,
                                                                   const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (!pointed_.wait_until(lock, stop, time_point_at(deadline),
                             [this] { return !pointer_events_.empty(); }))
        return std::nullopt;
    PointerEvent event = std::move(pointer_events_.front());
    pointer_events_.pop_front();
    return event;
}

RendererStatus RendererSupervisor::status() const {
    const std::lock_guard lock(mutex_);
    RendererStatus status = status_;
    status.pid = child_ ? child_->pid() : 0;
    return status;
}

RendererStatus RendererSupervisor::wait_until_open(double seconds) const {
    std::unique_lock lock(mutex_);
    child_ready_.wait_until(lock, time_point_at(monotonic_now() + seconds),
                            [this] { return status_.open || !status_.fatal.empty(); });
    return status_;
}

void RendererSupervisor::wait_until_drawn(std::uint64_t sequence, double seconds) const {
    std::unique_lock lock(mutex_);
    child_ready_.wait_until(lock, time_point_at(monotonic_now() + seconds),
                            [&] { return !status_.open || status_.sequence >= sequence; });
}

void RendererSupervisor::supervise(const std::stop_token& stop) {
    std::string last_culprit;
    for (int short_lives = 0; sleep_until(monotonic_now() + back_off(short_lives), stop);) {
        const double born = monotonic_now();
        const Ending ending = run_one(stop);
        std::unique_lock lock(mutex_);
        if (stop.stop_requested() || !status_.fatal.empty()) return;
        ending_.reset();
        status_.open = status_.running = status_.idle = status_.no_effect = false;
        status_.fps = 0;
        ++status_.restarts;
        lock.unlock();

        blame(ending);
        // Setting an effect aside is progress, however soon another one fails.
        if (monotonic_now() - born > short_life_seconds) short_lives = 0;
        const bool again = std::exchange(last_culprit, ending.culprit) == ending.culprit;
        if (ending.culprit.empty() || again) ++short_lives;
    }
}

Ending RendererSupervisor::run_one(const std::stop_token& stop) {
    try {
        std::stop_source over;
        const std::stop_callback stopping(stop, [&] { over.request_stop(); });
        Child child("renderer", memory_,
                    {[this](const Message& event) { hear(event); },
                     [&](const Ending& ending) {
                         const std::lock_guard lock(mutex_);
                         ending_ = ending;
                         over.request_stop();
                     }});
        child.send({{{"type", "display"}, {"settings", display_to_wire(settings_)}}});
        feed(child, over.get_token());
    } catch (const std::exception& error) {
        return {.reason = fmt::format("was not to be had ({})", error.what()), .outside = true};
    }
    const std::lock_guard lock(mutex_);
    return ending_.value_or(Ending{});
}

void RendererSupervisor::feed(Child& child, const std::stop_token& over) {
    const auto offer = [this](Child* offered) {
        const std::lock_guard lock(mutex_);
        child_ = offered;
        child_ready_.notify_all();
    };
    offer(&child);
    std::set<std::uint64_t> versions_sent;
    HeldSnapshots held;
    for (ChangeFeed::Editions seen{}; !over.stop_requested();) {
        if (held.empty()) seen = changes_.wait(seen, over);
        LiveShow* live = live_;
        if (!live) continue;
        try {
            held.add(live->snapshot());
            if (held.empty()) continue;
            const ShowSnapshot* snapshot = held.due(monotonic_now());
            if (!snapshot) {
                sleep_until(std::min(held.next_due(), monotonic_now() + scene_gap_seconds), over);
                continue;
            }
            const Scene scene = live->scene_of(*snapshot);
            std::set<std::uint64_t> versions;
            for (const auto& [id, version] : scene.effects) {
                versions.insert(version.number);
                if (versions_sent.contains(version.number)) continue;
                Message files{{{"type", "effect"}, {"version", version.number}}};
                put_files(files, *version.files);
                child.send(files);
            }
            child.send({{{"type", "scene"}, {"scene", scene_to_wire(scene)}}});
            versions_sent = versions;
            held.drop_until(scene.sequence);
        } catch (const std::exception& error) {
            spdlog::error("the show cannot be sent to the renderer: {}", error.what());
            sleep_until(monotonic_now() + 1, over);
        }
        sleep_until(monotonic_now() + scene_gap_seconds, over);
    }
    offer(nullptr);
}

void RendererSupervisor::blame(const Ending& ending) {
    std::string tag = ending.culprit;
    std::string reason = ending.reason;
    const double now = monotonic_now();
    std::erase_if(suspected_,
                  [now](const auto& each) { return now - each.second > repeat_seconds; });
    if (tag.empty() && !ending.suspect.empty() && !suspected_.emplace(ending.suspect, now).second) {
        tag = ending.suspect;
        reason += ", twice, with this the likeliest cause";
    }
    spdlog::warn("the renderer {}{}; starting another", ending.reason,
                 tag.empty() ? "" : fmt::format(" (effect {})", tag.substr(tag.find('/') + 1)));
    if (!live_) return;
    if (!tag.empty())
        catalog_.load()->judge(std::strtoull(tag.c_str(), nullptr, 10), {reason, true});
    live_.load()->forget_triggers();
}

void RendererSupervisor::hear(const Message& event) {
    constexpr std::size_t max_pointer_events = 1000;
    const Json& head = event.head;
    const Json& type = head.at("type");
    if (type == "status") return hear_status(head);
    if (type == "effect")
        return catalog_.load()->judge(head.at("version"), {head.at("error"), head.at("fault")});

    const std::lock_guard lock(mutex_);
    if (type == "fatal") {
        if (!status_.gl.empty()) return spdlog::error("{}", head.at("text").get<std::string>());
        status_.fatal = head.at("text");
        child_ready_.notify_all();
        kill(getpid(), SIGTERM);
    } else if (head.at("event") == "close") {
        kill(getpid(), SIGTERM);
    } else if (pointer_events_.size() < max_pointer_events) {
        pointer_events_.push_back(pointer_event_of(head));
        pointed_.notify_one();
    }
}

void RendererSupervisor::hear_status(const Json& head) {
    if (LiveSources* sources = sources_) sources->report(head.at("sources"));
    const std::lock_guard lock(mutex_);
    status_.running = head.at("running");
    status_.idle = head.at("idle");
    status_.width = head.at("width");
    status_.height = head.at("height");
    status_.fps = head.at("fps");
    status_.p50_ms = head.at("p50");
    status_.p99_ms = head.at("p99");
    status_.scale = head.at("scale");
    status_.software = head.at("software");
    status_.gl = head.at("gl");
    status_.no_effect = head.at("no_effect");
    status_.sequence = head.at("sequence");
    if (std::exchange(status_.screens, screens_state_from(head.at("screens"))) != status_.screens)
        changes_.announce(Topic::Screens);
    if (std::exchange(status_.display, head.at("display")) != status_.display) {
        spdlog::info("{} at {}x{}, on {}",
                     status_.display == "headless" ? "drawing headless"
                     : status_.display == "window" ? "drawing in a window"
                                                   : "drawing full screen",
                     status_.width, status_.height, status_.gl);
    }
    status_.open = true;
    child_ready_.notify_all();
}

std::shared_ptr<const Message> RendererSupervisor::ask(Message request, double deadline,
                                                       const std::stop_token& stop,
                                                       const std::shared_ptr<void>& kept) {
    request.head["deadline"] = deadline;
    while (!stop.stop_requested() && monotonic_now() < deadline) {
        std::unique_lock lock(mutex_);
        if (!child_ready_.wait_until(lock, stop, time_point_at(deadline),
                                     [this] { return child_ && !ending_; }))
            break;
        Reply reply = child_->ask(request, kept);
        lock.unlock();
        while (!stop.stop_requested() && monotonic_now() < deadline) {
            if (reply.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
                continue;
            try {
                return reply.get();
            } catch (const ChildEnded&) {
                break;
            }
        }
    }
    throw Problem(Cause::Busy, "the renderer has not drawn the picture yet; try again");
}

}  // namespace vitrine
