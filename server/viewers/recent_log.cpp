#include "viewers/recent_log.hpp"

#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <deque>
#include <map>
#include <nlohmann/json.hpp>

namespace vitrine {

class RecentLog::Sink : public spdlog::sinks::base_sink<std::mutex> {
public:
    explicit Sink(ChangeFeed& changes) : changes_(changes) {}

    Json entries(std::uint64_t after) {
        const std::lock_guard lock(mutex_);
        const auto is_new = [&](const Json& entry) { return entry.at("id") > after; };
        return Json::array_t(std::ranges::find_if(entries_, is_new), entries_.end());
    }

    std::atomic<std::uint64_t> errors = 0;

private:
    static constexpr std::size_t kept = 200;

    void sink_it_(const spdlog::details::log_msg& line) override {
        const std::string name(line.logger_name.begin(), line.logger_name.end());
        const std::size_t slash = std::min(name.find('/'), name.size());
        entries_.push_back(
            {{"id", ++lines_},
             {"time", std::chrono::duration<double>(line.time.time_since_epoch()).count()},
             {"level", spdlog::level::to_string_view(line.level).data()},
             {"source", name.substr(0, slash)},
             {"param", name.substr(std::min(slash + 1, name.size()))},
             {"message", std::string(line.payload.begin(), line.payload.end())}});
        if (line.level == spdlog::level::warn && !name.empty() && slash == name.size())
            last_warnings_[name] = lines_;
        if (entries_.size() > kept) drop_one();
        if (line.level >= spdlog::level::err) ++errors;
        changes_.announce(Topic::Log);
    }
    void flush_() override {}

    /// An effect says once what it lacks, such as sound, and a panel may be opened days later. So
    /// the last warning of each stays, in up to half of the entries.
    void drop_one() {
        const auto half = entries_.begin() + kept / 2;
        const auto spare = std::find_if(entries_.begin(), half, [this](const Json& entry) {
            const auto last = last_warnings_.find(entry.at("source"));
            return last == last_warnings_.end() || entry.at("id") != last->second;
        });
        if (spare == half) last_warnings_.erase(entries_.front().at("source").get<std::string>());
        entries_.erase(spare == half ? entries_.begin() : spare);
    }

    ChangeFeed& changes_;
    std::deque<Json> entries_;
    std::map<std::string, std::uint64_t> last_warnings_;  ///< their ids, by effect
    std::uint64_t lines_ = 0;
};

RecentLog::RecentLog(ChangeFeed& changes) : sink_(std::make_shared<Sink>(changes)) {
    spdlog::default_logger()->sinks().push_back(sink_);
}

RecentLog::~RecentLog() {
    std::erase(spdlog::default_logger()->sinks(), sink_);
}

Json RecentLog::entries(std::uint64_t after) const {
    return sink_->entries(after);
}

std::uint64_t RecentLog::errors() const {
    return sink_->errors;
}

}  // namespace vitrine
