#include "signals/feed_filler.hpp"

#include <spdlog/spdlog.h>

namespace vitrine {

std::string FeedFiller::error() const {
    const std::lock_guard lock(mutex_);
    return error_;
}

void FeedFiller::fill(const Json& sample) {
    signals_.put(name_, sample);
    report("");
}

void FeedFiller::report(const std::string& error) {
    std::unique_lock lock(mutex_);
    const std::string before = std::exchange(error_, error);
    lock.unlock();
    if (before == error) return;
    if (before.empty()) spdlog::warn("the feed {}: {}", name_, error);
    if (error.empty()) spdlog::info("the feed {} works again", name_);
    changes_.announce(Topic::Feeds);
}

}  // namespace vitrine
