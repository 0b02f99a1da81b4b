#include "fleet/wall/asset_fetcher.hpp"

#include <spdlog/spdlog.h>

#include "base/clock.hpp"

namespace vitrine {
namespace {

constexpr double first_fetch_retry_seconds = 1;
constexpr double last_fetch_retry_seconds = 60;
constexpr double tidy_seconds = 3600;

}  // namespace

AssetFetcher::AssetFetcher(const FleetSources& sources)
    : from_(sources), task_([this](double now) { return tick(now); }) {}

void AssetFetcher::take(AssetList list) {
    const std::lock_guard lock(mutex_);
    list_ = std::make_shared<AssetList>(std::move(list));
    task_.wake();
}

std::shared_ptr<const AssetList> AssetFetcher::newest() const {
    const std::lock_guard lock(mutex_);
    return list_;
}

bool AssetFetcher::busy() const {
    const std::lock_guard lock(mutex_);
    return !list_ || list_ != done_;
}

std::vector<std::string> AssetFetcher::problems() const {
    const std::lock_guard lock(mutex_);
    std::vector<std::string> sentences;
    sentences.reserve(problems_.size());
    for (const auto& [asset, problem] : problems_) {
        sentences.push_back(problem);
    }
    return sentences;
}

double AssetFetcher::tick(double now) {
    const bool is_new = busy();
    const std::shared_ptr<const AssetList> list = newest();
    const std::uint64_t edition = from_.changes.edition(Topic::Effects) +
                                  from_.changes.edition(Topic::Images) +
                                  from_.changes.edition(Topic::Fonts);
    const bool touched = std::exchange(library_edition_, edition) != edition;
    if (!list || !(is_new || (touched && !failed_) || now >= next_pass_)) return now + 0.5;

    failed_ = false;
    std::set<AssetName> listed;
    for (const Asset& asset : list->assets) {
        // A newer list begins with what is on the screen now.
        if (stopping_.stop_requested() || newest() != list) return now;
        listed.insert(asset);
        report(asset, provide(asset, *list));
    }
    retry_seconds_ = std::clamp(is_new || !failed_ ? 0 : 2 * retry_seconds_,
                                first_fetch_retry_seconds, last_fetch_retry_seconds);
    next_pass_ = monotonic_now() + (failed_ ? retry_seconds_ : tidy_seconds);
    {
        const std::lock_guard lock(mutex_);
        std::erase_if(problems_, [&](const auto& each) { return !listed.contains(each.first); });
        done_ = list;
    }
    installer_.tidy(*list);
    return now + 0.5;
}

std::string AssetFetcher::provide(const Asset& asset, const AssetList& list) {
    const std::string called =
        fmt::format("the {} {}", asset_kind_name(asset.kind), quote(asset.name));
    try {
        if (installer_.has(asset)) return {};
        if (asset.kind == AssetKind::Plugin) {
            return called + (installer_.has_any_version(asset)
                                 ? " differs from the leader's"
                                 : " is missing; install it on this machine");
        }
        installer_.fetch(asset, list);
        spdlog::info("fetched {} from the leader", called);
        return {};
    } catch (const std::exception& error) {
        failed_ = true;
        // At a leader's loopback address, another machine finds only its own server.
        const bool unreachable = std::string_view(error.what()).starts_with("cannot connect") ||
                                 list.url.starts_with("http://127.");
        return fmt::format(
            "{} cannot be fetched: {}{}", called, error.what(),
            unreachable ? "; does the leader have --host 0.0.0.0 or --public-url?" : "");
    }
}

void AssetFetcher::report(const AssetName& asset, const std::string& problem) {
    const std::lock_guard lock(mutex_);
    if (problem.empty() || stopping_.stop_requested()) {
        problems_.erase(asset);
    } else if (std::exchange(problems_[asset], problem) != problem) {
        spdlog::warn("{}", problem);
    }
}

}  // namespace vitrine
