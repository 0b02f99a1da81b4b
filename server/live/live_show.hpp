#pragma once

#include "base/change_feed.hpp"
#include "library/fonts.hpp"
#include "library/library_snapshot.hpp"
#include "library/slow_checks.hpp"
#include "live/layer_edits.hpp"
#include "show/covered_layers.hpp"
#include "show/guests.hpp"

namespace vitrine {

/// Who changes the show decides what follows from it.
enum class Author {
    Owner,     ///< holds the playlist, is saved, and can be undone
    Undo,      ///< holds the playlist, and is saved
    Guest,     ///< holds the playlist, and is undone later
    Schedule,  ///< is saved
    Machine,   ///< neither: the playlist's steps, and tidying up
    Insert,    ///< covers the layers until `end_insert`, or until one of them is changed
};

/// The Show at one moment, with what it is read against.
struct ShowSnapshot {
    std::shared_ptr<const Show> show;
    LibrarySnapshot library;
    std::uint64_t sequence = 0;  ///< of its scene
    double changed = 0;          ///< when that scene came about
    /// How long the screen waits with each change, so that a wall's screens show it together.
    double delay = 0;
    /// From an owner's change: what `owners_show` was just before it.
    std::shared_ptr<const Show> replaced;
};

/// Holds the one Show, and is the one place where it changes. Any thread may call it.
class LiveShow {
public:
    LiveShow(Catalog& catalog, Images& images, const Fonts& fonts, History& history,
             ChangeFeed& changes, std::string first_effect);

    /// Up to date with the effects and images.
    ShowSnapshot snapshot();
    /// The number of a scene whose frames are drawn after so many samples were pushed.
    std::uint64_t sequence_after(std::uint64_t pushes);
    /// Reads the images' files.
    Scene scene_of(const ShowSnapshot& snapshot) const;
    /// How long the longest video of the layers that are not pinned takes at the show's speed, or
    /// 0.
    double longest_clip_seconds(const ShowSnapshot& snapshot) const;

    /// Runs the command on a copy, which stands only if nothing throws. It may run more than once,
    /// with a wait for a worker in between. The owner's changes with one `gesture` are undone as
    /// one.
    ShowSnapshot change(Author author, const Command& command, const std::string& gesture = "");
    /// The same for a caller that cannot wait. If it gives nothing, `run` the checks and try again.
    std::optional<ShowSnapshot> try_change(Author author, const Command& command,
                                           SlowChecks& checks, const std::string& gesture = "");
    void run(SlowChecks& checks) { checks.run(catalog_, images_); }

    bool inserting() const;
    void end_insert(double fade_seconds);

    /// The layout travels in each scene, beside the Show. Gives the number of the first to have it.
    std::uint64_t set_screens(ScreenLayout layout);
    ScreenLayout screens() const;

    /// Makes this server a wall's leader or one of its followers.
    void set_delay(double seconds);
    /// From now on only `follow` changes the show, and others are refused.
    void begin_following(const std::string& leader);
    bool following() const;
    /// Throws a Problem (Conflict) that names the leader, if there is one.
    void require_own_show() const;
    /// Takes a change that the leader made at that instant.
    void follow(double changed, const std::function<Show(const Show& own)>& next);

    /// A new renderer must not fire triggers that its predecessor saw.
    void forget_triggers();

    /// When a person last did anything; 0 if nobody has.
    double last_touched() const;
    /// Takes back what guests changed, if they have done nothing since `instant`.
    void undo_guests_idle_since(double instant);

    /// Counts the changes that are worth saving.
    std::uint64_t edits() const;
    /// Makes the show as it is now worth saving.
    void count_edit();
    /// The Show without guests' changes or an insert.
    Show owners_show() const;

private:
    // These need the mutex.
    LibrarySnapshot library(SlowChecks* checks = nullptr) const;
    void follow_library();
    std::shared_ptr<const Show> owners_view(double now) const;
    /// The Show to run a command on: without the insert, if it is about what that covers.
    std::shared_ptr<const Show> show_for(Author author, const Command& command,
                                         const Context& context) const;
    void commit(Author author, Show next, const Context& context);
    void publish(Show next);
    void refuse_if_following() const;

    Catalog& catalog_;
    Images& images_;
    const Fonts& fonts_;
    ChangeFeed& changes_;
    const std::string first_effect_;

    mutable std::mutex mutex_;  ///< guards the rest
    std::shared_ptr<const Show> show_;
    ScreenLayout screens_ = plain_layout(0);
    std::uint64_t sequence_ = 1;
    double changed_ = 0;
    double delay_ = 0;
    std::string leader_;
    std::uint64_t library_edition_ = 0;
    std::uint64_t pushes_ = 0;
    std::uint64_t edits_ = 0;
    double touched_ = 0;
    double guests_heard_ = 0;
    GuestTraces traces_;  ///< on the covered layers, while there are any
    std::optional<CoveredLayers> covered_;
    LayerEdits layer_edits_;
};

}  // namespace vitrine
