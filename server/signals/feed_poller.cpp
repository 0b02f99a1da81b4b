#include "signals/feed_poller.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "base/periodic_task.hpp"
#include "download/downloader.hpp"
#include "modules/load.hpp"

namespace vitrine {
namespace {

constexpr double feed_deadline_seconds = 10;
constexpr std::size_t max_feed_reply = std::size_t{1} << 20;
/// A daily feed must not stay empty for a day because the network came up late.
constexpr double longest_feed_retry = 30;

const Downloader& downloader() {
    return *module_function<decltype(vitrine_downloader)>("download", "vitrine_downloader")();
}

}  // namespace

std::string feed_origin(const std::string& url) {
    const Downloader& loaded = downloader();
    try {
        return loaded.origin_of(url);
    } catch (const std::runtime_error& error) {
        throw Problem(Cause::WrongValue, fmt::format("url cannot be polled: {}", error.what()));
    }
}

FeedPoller::FeedPoller(std::string name, Feed feed, SignalStore& signals, ChangeFeed& changes)
    : name_(std::move(name)),
      feed_(std::move(feed)),
      signals_(signals),
      changes_(changes),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

std::string FeedPoller::error() const {
    const std::lock_guard lock(mutex_);
    return error_;
}

void FeedPoller::run(const std::stop_token& stop) {
    const DownloadRequest request{feed_.url, feed_.headers, feed_deadline_seconds, max_feed_reply};
    std::unique_ptr<DownloadSession> session;
    for (double due = 0; sleep_until(due, stop);) {
        const double began = monotonic_now();
        try {
            if (!session) session = downloader().open_session();
            signals_.put(name_, pick_sample(session->get(request, stop), feed_.pointer));
            report("");
            due = began + feed_.every;
        } catch (const std::exception& error) {
            if (!stop.stop_requested()) report(error.what());
            due = began + std::min(feed_.every, longest_feed_retry);
        }
    }
}

void FeedPoller::report(const std::string& error) {
    std::unique_lock lock(mutex_);
    const std::string before = std::exchange(error_, error);
    lock.unlock();
    if (before == error) return;
    if (before.empty()) spdlog::warn("the feed {}: {}", name_, error);
    if (error.empty()) spdlog::info("the feed {} works again", name_);
    changes_.announce(Topic::Feeds);
}

}  // namespace vitrine
