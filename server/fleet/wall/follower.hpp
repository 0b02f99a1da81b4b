#pragma once

#include "fleet/wall/asset_fetcher.hpp"
#include "fleet/wall/clocks.hpp"
#include "fleet/wall/messages.hpp"
#include "fleet/wall/signal_copy.hpp"

namespace vitrine {

/// Makes this server's show its leader's. The last one is kept in leader.json, so that it plays on
/// through any outage. Any thread may call it.
class Follower {
public:
    Follower(const Identity& self, const FleetSources& sources);
    ~Follower();

    /// As /status gives it.
    Json json() const;

private:
    /// What the leader last said of itself.
    struct Pong {
        std::string boot;
        std::uint64_t serial = 0;
        double epoch = 0;
        double heard = 0;
    };

    void listen(const std::string& topic, void (Follower::*hear)(const Json&));
    void hear_show(const Json& json);
    void hear_assets(const Json& json);
    void hear_signals(const Json& json);
    void hear_pong(const Json& json);
    double tick(double now);
    void save();

    // These need the mutex.
    void adopt(std::shared_ptr<const ShowMessage> message);
    double shift_for(double epoch) const;
    std::optional<double> skew() const;
    bool hears_leader(double now) const;
    bool is_current() const;
    std::vector<std::string> own_warnings(double now) const;

    const Identity& self_;
    const FleetSources& from_;
    const std::string& leader_;
    const double started_;
    SignalReceiver signals_;  ///< the broker's thread's
    AssetFetcher assets_;
    std::shared_ptr<const ShowMessage> saved_;  ///< the saving task's

    mutable std::mutex mutex_;  ///< guards the members down to `refusals_`; taken before LiveShow's
    std::shared_ptr<const ShowMessage> shown_;
    std::optional<double> shift_;
    std::optional<Pong> pong_;
    ClockOffset offset_;
    std::uint64_t session_ = 0;
    bool caught_up_ = false;
    double next_request_ = 0;
    std::vector<std::string> logged_;
    RateLimit complaints_{0.2, 10};
    std::map<std::string, std::string> refusals_;  ///< by topic

    std::vector<Broker::Subscription> subscriptions_;
    std::optional<PeriodicTask> task_;
    std::optional<PeriodicTask> saving_;
};

}  // namespace vitrine
