#pragma once

#include "base/change_feed.hpp"
#include "catalog/catalog.hpp"
#include "show/guests.hpp"
#include "stage/holdings.hpp"
#include "stage/projector.hpp"

namespace vitrine {

/// Who changes the show decides what follows from it.
enum class Author {
    Owner,     ///< holds the playlist, and is saved
    Guest,     ///< holds the playlist, and is undone later
    Schedule,  ///< is saved
    Machine,   ///< neither: the playlist's steps, and tidying up
};

using Command = std::function<void(Show&, Context&)>;

/// The Show at one moment, with what it is read against.
struct StageView {
    std::shared_ptr<const Show> show;
    Holdings library;
    std::uint64_t sequence = 0;
};

/// Holds the one Show, and is the one place where it changes. Any thread may call it.
class Stage {
public:
    Stage(Catalog& catalog, Images& images, Projector& projector, ChangeFeed& changes,
          std::string first_effect);

    StageView view() const;

    /// Runs the command on a copy, which stands only if nothing throws. It may run more than once:
    /// effects' own code confirms new effects and texts in between, with the Show unlocked.
    StageView change(Author author, const Command& command);

    /// Call it when effects or images have changed.
    void refresh();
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
    /// The Show without guests' changes.
    Show owners_show() const;

private:
    Holdings holdings() const;
    void commit(Author author, Show next, const Context& context);
    void project();

    Catalog& catalog_;
    Images& images_;
    Projector& projector_;
    ChangeFeed& changes_;
    const std::string first_effect_;

    mutable std::mutex mutex_;  ///< guards the rest
    std::shared_ptr<const Show> show_;
    std::uint64_t sequence_ = 1;
    std::uint64_t edits_ = 0;
    double touched_ = 0;
    double guests_heard_ = 0;
    GuestTraces traces_;
};

}  // namespace vitrine
