#include "signals/feed_poller.hpp"

#include <fmt/format.h>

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
    : FeedFiller(std::move(name), signals, changes),
      feed_(std::move(feed)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void FeedPoller::run(const std::stop_token& stop) {
    const DownloadRequest request{feed_.url, feed_.headers, feed_deadline_seconds, max_feed_reply};
    std::unique_ptr<DownloadSession> session;
    for (double due = 0; sleep_until(due, stop);) {
        const double began = monotonic_now();
        try {
            if (!session) session = downloader().open_session();
            fill(pick_sample(session->get(request, stop), feed_.pointer));
            due = began + feed_.every;
        } catch (const std::exception& error) {
            if (!stop.stop_requested()) report(error.what());
            due = began + std::min(feed_.every, longest_feed_retry);
        }
    }
}

}  // namespace vitrine
