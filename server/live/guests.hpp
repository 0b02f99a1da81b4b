#pragma once

#include "base/rate_limit.hpp"
#include "live/live_show.hpp"
#include "show/guest_rights.hpp"
#include "store/data_folder.hpp"

namespace vitrine {

/// What guests may do, and how fast. Any thread may call it, and failures throw a Problem.
class Guests {
public:
    static constexpr double changes_per_second = 30;

    Guests(DataFolder& folder, LiveShow& live, ChangeFeed& changes);

    GuestRights rights() const;
    /// Not for use inside a command, since it reads the Show.
    GuestView view() const { return {rights(), live_.owners_show()}; }
    Json json() const;
    void replace(const Json& body);

    /// Counts one change by the guest at this address, or throws (TooFast).
    void charge(const std::string& peer);
    /// Undoes their changes once they have fallen idle.
    void tick(double now);

private:
    DataFolder& folder_;
    LiveShow& live_;
    ChangeFeed& changes_;
    std::mutex saving_;
    mutable std::mutex mutex_;  ///< guards the rest
    GuestRights rights_;
    std::map<std::string, RateLimit> rates_;
    /// So that many addresses together cannot crowd out the owner.
    RateLimit all_{10 * changes_per_second, 10 * changes_per_second};
};

}  // namespace vitrine
