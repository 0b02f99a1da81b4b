#include "signals/feeds.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "signals/feed_listener.hpp"
#include "signals/feed_poller.hpp"

namespace vitrine {
namespace {

constexpr const char* feeds_file = "feeds.json";

void check_feed_name(const std::string& name) {
    check_signal_name(name, "a feed's name");
    if (is_built_in_signal(name))
        throw Problem(Cause::Conflict, quote(name) + " is the name of a built-in signal");
}

void check_feed_count(std::size_t count) {
    if (count <= Feeds::max_feeds) return;
    throw Problem(Cause::Conflict,
                  fmt::format("there may be {} feeds; delete one first", Feeds::max_feeds));
}

[[noreturn]] void no_such_feed(const std::string& name) {
    throw Problem(Cause::NotFound,
                  fmt::format("there is no feed {}; GET /feeds lists them", quote(name)));
}

bool has_origin(const Feed& feed, const std::string& origin) {
    try {
        return feed_origin(feed.url) == origin;
    } catch (const Problem&) {
        return false;  // The file was edited by hand.
    }
}

}  // namespace

Feeds::Feeds(DataFolder& folder, SignalStore& signals, Broker& broker, ChangeFeed& changes)
    : folder_(folder), signals_(signals), broker_(broker), changes_(changes) {
    const auto take = [this](const Json& json) {
        Settings read;
        for (const auto& item : required(json, "the file", "feeds").items()) {
            check_feed_name(item.key());
            read[item.key()] = read_feed(item.value());
        }
        check_feed_count(read.size());
        settings_ = std::move(read);
    };
    folder_.load(feeds_file, take, Secrecy::HoldsSecrets);
    for (const auto& [name, feed] : settings_) {
        fillers_[name] = start(name);
    }
}

std::unique_ptr<FeedFiller> Feeds::start(const std::string& name) const {
    const Feed& feed = settings_.at(name);
    if (feed.topic.empty()) return std::make_unique<FeedPoller>(name, feed, signals_, changes_);
    return std::make_unique<FeedListener>(name, feed, broker_, signals_, changes_);
}

Json Feeds::json() const {
    const std::lock_guard lock(mutex_);
    Json list = Json::array();
    for (const auto& [name, feed] : settings_) {
        list.push_back(entry_json(name));
    }
    return list;
}

Json Feeds::json(const std::string& name) const {
    const std::lock_guard lock(mutex_);
    if (!settings_.contains(name)) no_such_feed(name);
    return entry_json(name);
}

Json Feeds::entry_json(const std::string& name) const {
    const Feed& feed = settings_.at(name);
    const std::string error = fillers_.contains(name) ? fillers_.at(name)->error() : "";
    Json json = feed_json(feed);
    json["name"] = name;
    json["has_headers"] = !feed.headers.empty();
    json["error"] = text_or_null(error);
    return json;
}

bool Feeds::put(const std::string& name, const Json& body) {
    check_feed_name(name);
    Feed feed = read_feed(body);
    const bool polls = feed.topic.empty();
    const std::string origin = polls ? feed_origin(feed.url) : "";
    if (!polls) {
        broker_.require_address("a feed with a topic");
        Broker::check_filter(feed.topic, "topic");
    }

    const std::lock_guard turn(changing_);
    const bool is_new = !settings_.contains(name);
    if (polls && !is_new && !member(body, "headers") && has_origin(settings_.at(name), origin))
        feed.headers = settings_.at(name).headers;
    Settings next = settings_;
    next[name] = std::move(feed);
    check_feed_count(next.size());
    save(next);
    restart(name, std::move(next));
    return is_new;
}

void Feeds::remove(const std::string& name) {
    const std::lock_guard turn(changing_);
    Settings next = settings_;
    if (next.erase(name) == 0) no_such_feed(name);
    save(next);
    restart(name, std::move(next));
}

void Feeds::save(const Settings& settings) {
    Json feeds = Json::object();
    for (const auto& [name, feed] : settings) {
        feeds[name] = feed_json(feed);
        if (feed.topic.empty()) feeds[name]["headers"] = feed.headers;
    }
    folder_.save(feeds_file, {{"feeds", feeds}}, Secrecy::HoldsSecrets);
}

void Feeds::restart(const std::string& name, Settings settings) {
    std::unique_lock lock(mutex_);
    auto old = fillers_.extract(name);
    settings_ = std::move(settings);
    lock.unlock();
    // The old one ends first, or its last sample could follow the new one's first.
    old = {};
    lock.lock();
    if (settings_.contains(name)) fillers_[name] = start(name);
    changes_.announce(Topic::Feeds);
}

}  // namespace vitrine
