#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <thread>

#include "base/change_feed.hpp"
#include "base/json.hpp"

namespace vitrine {

/// One of the owner's changes, as the state that it replaced. Undoing exchanges that for the
/// present one, and so does redoing.
struct Change {
    enum class Subject { Layers, Playlist, Schedule, Preset };

    Subject subject = Subject::Layers;
    std::string name;                   ///< of a preset or a named playlist
    std::string label;                  ///< what was done to it, such as "deleting"
    std::shared_ptr<const Json> state;  ///< null where the thing did not exist
    std::optional<std::string> thumbnail;
    std::uint64_t id = 0;
};

inline constexpr const char* changing_label = "changing";
inline constexpr const char* deleting_label = "deleting";

Json change_json(const Change& change);

/// The changes that can be undone, and those that can be redone. It may be called under any lock.
class History {
public:
    static constexpr std::size_t changes_kept = 50;
    enum class Way { Undo, Redo };

    explicit History(ChangeFeed& changes);

    /// Returns its id. What was undone can no longer be redone.
    std::uint64_t note(Change change);
    /// The id of the change that would be undone next, or 0.
    std::uint64_t newest() const;
    /// The id of the calling thread's last change, if it has not asked since it made it.
    std::optional<std::uint64_t> take_own();

    /// The next change that way, or the one with this id. Throws a Problem (Conflict) if there is
    /// none, or if a later one has the same subject and would be lost.
    Change find(Way way, std::optional<std::uint64_t> id) const;
    /// The change has gone that way, and now holds the state for going back.
    void turn(Way way, Change change);

    void follow_rename(const std::string& preset, const std::string& to);
    Json json() const;

private:
    ChangeFeed& changes_;
    mutable std::mutex mutex_;  ///< guards the rest
    /// By Way, with the next at the back.
    std::array<std::deque<Change>, 2> lists_;
    std::uint64_t last_id_;
    std::deque<std::pair<std::thread::id, std::uint64_t>> authors_;
};

}  // namespace vitrine
