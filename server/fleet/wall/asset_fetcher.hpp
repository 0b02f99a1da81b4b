#pragma once

#include "base/periodic_task.hpp"
#include "fleet/sources.hpp"
#include "fleet/wall/asset_installer.hpp"

namespace vitrine {

/// Keeps a follower's library up with its leader's list, on a thread of its own. Any thread may
/// call it.
class AssetFetcher {
public:
    explicit AssetFetcher(const FleetSources& sources);
    ~AssetFetcher() { stopping_.request_stop(); }

    void take(AssetList list);
    /// Whether it may lack something that it is still to try for.
    bool busy() const;
    /// A sentence for each thing that it cannot get, or that differs from the leader's.
    std::vector<std::string> problems() const;

private:
    double tick(double now);
    /// What is wrong with it afterwards, if anything.
    std::string provide(const Asset& asset, const AssetList& list);
    void report(const AssetName& asset, const std::string& problem);
    std::shared_ptr<const AssetList> newest() const;

    const FleetSources& from_;
    std::stop_source stopping_;

    // These are the task's.
    AssetInstaller installer_{from_.library, stopping_.get_token()};
    std::uint64_t library_edition_ = 0;
    double next_pass_ = 0;
    double retry_seconds_ = 0;
    bool failed_ = false;

    mutable std::mutex mutex_;  ///< guards these three
    std::shared_ptr<const AssetList> list_;
    std::shared_ptr<const AssetList> done_;
    std::map<AssetName, std::string> problems_;
    PeriodicTask task_;
};

}  // namespace vitrine
