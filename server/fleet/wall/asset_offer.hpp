#pragma once

#include <set>

#include "base/periodic_task.hpp"
#include "fleet/sources.hpp"
#include "fleet/wall/local_assets.hpp"

namespace vitrine {

/// Lists for followers what the show, the playlists and the schedule name, and opens just those
/// files to them. It hashes on a thread of its own. Any thread may call it.
class AssetOffer {
public:
    AssetOffer(const Identity& self, const FleetSources& sources, const FleetHooks& hooks);
    ~AssetOffer() { stopping_.request_stop(); }

    /// The show may name other things now.
    void look_again() { task_.wake(); }
    void publish_again();
    std::optional<FileContent> find(const std::string& sha256) const;

private:
    double tick(double now);
    PresetNeeds needs_of_show() const;
    PresetNeeds needs_of_playlists() const;
    std::vector<AssetName> names_of(const PresetNeeds& needs) const;
    void make_list();

    const Identity& self_;
    const FleetSources& from_;
    const FleetHooks& hooks_;
    std::stop_source stopping_;
    std::atomic<bool> unpublished_ = true;

    // These are the task's.
    LocalAssets local_{from_.library, stopping_.get_token()};
    PresetNeeds shown_;
    PresetNeeds planned_;
    std::uint64_t plans_edition_ = 0;
    std::uint64_t library_edition_ = 0;
    std::uint64_t session_ = 0;
    AssetList list_;
    std::string published_;

    mutable std::mutex mutex_;  ///< guards offered_
    std::map<std::string, FileContent> offered_;
    PeriodicTask task_;
};

}  // namespace vitrine
