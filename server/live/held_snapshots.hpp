#pragma once

#include <deque>

#include "live/live_show.hpp"

namespace vitrine {

/// Keeps each change back from the screen for its `delay`. For one thread.
class HeldSnapshots {
public:
    /// One that it has had before is passed over.
    void add(ShowSnapshot snapshot) {
        if (std::exchange(sequence_, snapshot.sequence) != snapshot.sequence)
            held_.push_back(std::move(snapshot));
    }

    /// The newest whose time has come. It stays until `drop_until` is given it.
    const ShowSnapshot* due(double now) const {
        const auto found = std::find_if(held_.rbegin(), held_.rend(),
                                        [now](const auto& each) { return due_at(each) <= now; });
        return found == held_.rend() ? nullptr : &*found;
    }

    void drop_until(std::uint64_t sequence) {
        std::erase_if(held_, [sequence](const auto& each) { return each.sequence <= sequence; });
    }

    bool empty() const { return held_.empty(); }
    double next_due() const { return due_at(held_.front()); }

private:
    static double due_at(const ShowSnapshot& snapshot) { return snapshot.changed + snapshot.delay; }

    std::uint64_t sequence_ = 0;
    std::deque<ShowSnapshot> held_;
};

}  // namespace vitrine
