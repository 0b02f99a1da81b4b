#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "base/change_feed.hpp"
#include "link/image_source.hpp"
#include "store/data_folder.hpp"

namespace vitrine {

/// The network streams that the owner has named, and the cameras found. Passwords are kept in a
/// file that only this user reads. Any thread may call it, and failures throw a Problem.
class LiveSources {
public:
    LiveSources(DataFolder& folder, ChangeFeed& changes);

    // As the API gives them.
    Json json() const;
    /// NotFound if there is none.
    Json json(const std::string& name) const;

    /// Returns whether the name is new.
    bool put(const std::string& name, const Json& body);
    void remove(const std::string& name);

    /// A camera that is unplugged is found too, so that it shows again when it is back.
    std::optional<ImageSource> find(const std::string& name) const;

    /// How the sources that the renderer draws are doing. All others are idle.
    void report(const SourceStates& states);

private:
    struct Entry {
        std::string uri;
        std::string password;
        std::string version;
    };
    using Entries = std::map<std::string, Entry>;

    Entries entries() const;
    Entry read_entry(const Json& body, const Entry* before);
    void save(Entries entries);

    DataFolder& folder_;
    ChangeFeed& changes_;
    std::mutex changing_;  ///< makes changes take turns, and guards versions_
    int versions_ = 0;
    mutable std::mutex mutex_;  ///< guards the rest
    Entries entries_;
    SourceStates states_;
};

}  // namespace vitrine
