#include "fleet/wall/follower.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "fleet/wall/adopt.hpp"
#include "fleet/wall/shortfalls.hpp"

namespace vitrine {
namespace {

constexpr const char* leader_file = "leader.json";
constexpr double ping_seconds = 0.5;
constexpr double first_ping_seconds = 0.05;
constexpr double silence_seconds = 3;
constexpr double request_gap_seconds = 1;
/// A clock that is off by more has never been set, and is not believed.
constexpr double believable_skew_seconds = 1;
constexpr std::size_t max_warnings = 20;

}  // namespace

Follower::Follower(const Identity& self, const FleetSources& sources)
    : self_(self),
      from_(sources),
      leader_(self.settings.follow),
      started_(monotonic_now()),
      assets_(sources) {
    from_.live.begin_following(leader_);
    from_.live.set_delay(wall_delay_seconds);
    from_.library.folder.load(leader_file, [this](const Json& json) {
        if (json.at("leader") == leader_ && json.at("version") == wall_version) hear_show(json);
    });
    saved_ = shown_;

    listen("show", &Follower::hear_show);
    listen("assets", &Follower::hear_assets);
    listen("signals", &Follower::hear_signals);
    listen("pong/" + self_.settings.name, &Follower::hear_pong);
    subscriptions_.push_back(
        from_.broker.subscribe(display_topic(leader_, "sound"), [this](const MqttMessage& message) {
            from_.signals.mirror([&](SignalTable& table) {
                SignalReceiver::take_sound(message.payload, table, monotonic_now());
            });
        }));
    task_.emplace([this](double now) { return tick(now); });
    saving_.emplace([this, last = saved_, waited = 0](double now) mutable {
        // As with show.json: once changes have stopped, or every 30 s while they go on.
        std::unique_lock lock(mutex_);
        const bool quiet = std::exchange(last, shown_) == shown_;
        lock.unlock();
        waited = quiet ? 0 : (waited + 1) % 60;
        if (waited == 0) save();
        return now + 0.5;
    });
}

Follower::~Follower() {
    saving_.reset();
    save();
}

void Follower::save() {
    std::unique_lock lock(mutex_);
    const std::shared_ptr<const ShowMessage> message = shown_;
    lock.unlock();
    if (std::exchange(saved_, message) == message) return;
    try {
        Json document = show_message_json(*message);
        document["leader"] = leader_;
        document["version"] = wall_version;
        from_.library.folder.save(leader_file, document);
    } catch (const std::exception& problem) {
        // The status tells of it, as of any failure to write.
        spdlog::debug("the leader's show is not saved: {}", problem.what());
    }
}

void Follower::listen(const std::string& topic, void (Follower::*hear)(const Json&)) {
    const auto handler = [this, hear](const MqttMessage& message) {
        std::string refusal;
        try {
            // An empty one only clears what was retained.
            if (!message.payload.empty()) (this->*hear)(parse_wall_message(message.payload));
        } catch (const std::exception& error) {
            refusal = fmt::format("refused a message on {}: {}", message.topic, error.what());
        }
        const std::lock_guard lock(mutex_);
        std::string& last = refusals_[std::string(message.topic)];
        // The same again and again is logged once, and a flood of others not at all.
        if (std::exchange(last, refusal) != refusal && !refusal.empty() &&
            complaints_.take(monotonic_now()))
            spdlog::warn("{}", refusal);
    };
    subscriptions_.push_back(from_.broker.subscribe(display_topic(leader_, topic), handler));
}

void Follower::hear_show(const Json& json) {
    auto message = std::make_shared<ShowMessage>(read_show_message(json));
    const std::lock_guard lock(mutex_);
    // A broker that comes back may bring an older one.
    if (shown_ && shown_->boot == message->boot && shown_->serial >= message->serial) return;
    adopt(std::move(message));
}

void Follower::hear_assets(const Json& json) {
    assets_.take(read_asset_list(json));
}

void Follower::hear_signals(const Json& json) {
    std::unique_lock lock(mutex_);
    const double shift = shift_for(read_seconds(json, "epoch"));
    caught_up_ |= json.contains("names");
    lock.unlock();
    from_.signals.mirror(
        [&](SignalTable& table) { signals_.take(json, table, shift, monotonic_now()); });
}

void Follower::hear_pong(const Json& json) {
    const Pong pong{json.at("boot"), json.at("serial"), read_seconds(json, "epoch"),
                    monotonic_now()};
    if (json.at("caller") != self_.boot) return;
    const std::lock_guard lock(mutex_);
    if (pong_ && pong_->boot != pong.boot) offset_.clear();
    if (!hears_leader(pong.heard) || pong_->boot != pong.boot) caught_up_ = false;
    offset_.add(read_seconds(json, "sent"), read_seconds(json, "answered"), pong.heard);
    pong_ = pong;
}

void Follower::adopt(std::shared_ptr<const ShowMessage> message) {
    const double now = monotonic_now();
    double shift = shift_for(message->epoch);
    // With a clock that is far behind and no leader to ask, the change is taken to be new.
    if (message->changed + shift > now + believable_skew_seconds)
        shift = std::min(shift_.value_or(now - message->changed), now - message->changed);
    const bool moved = !shift_ || std::abs(shift - *shift_) > clock_slack_seconds;
    if (!moved && message == shown_) return;
    if (moved) shift_ = shift;

    const Show* before = shown_ && shown_->boot == message->boot ? &shown_->show : nullptr;
    from_.live.follow(message->changed + *shift_, [&](const Show& own) {
        return adopt_show(message->show, before, own, *shift_);
    });
    shown_ = std::move(message);
}

/// What to add to an instant of the leader's, to get this machine's instant of the same real time.
double Follower::shift_for(double epoch) const {
    const bool unset = std::abs(skew().value_or(0)) > believable_skew_seconds;
    return epoch - clock_epoch() + (unset ? *skew() : 0);
}

std::optional<double> Follower::skew() const {
    if (!pong_ || !offset_.seconds()) return std::nullopt;
    return *offset_.seconds() + clock_epoch() - pong_->epoch;
}

bool Follower::hears_leader(double now) const {
    return pong_ && now - pong_->heard < silence_seconds && from_.broker.session() != 0;
}

bool Follower::is_current() const {
    return caught_up_ && shown_ && pong_ && shown_->boot == pong_->boot &&
           shown_->serial >= pong_->serial;
}

double Follower::tick(double now) {
    const std::lock_guard lock(mutex_);
    // This follows a clock that has been set.
    if (shown_) adopt(shown_);
    const std::uint64_t session = from_.broker.session();
    if (std::exchange(session_, session) != session) caught_up_ = false;

    const bool answers = hears_leader(now);
    const bool again = answers && !is_current() && now >= next_request_;
    if (again) next_request_ = now + request_gap_seconds;
    const Json ping{{"boot", self_.boot}, {"sent", monotonic_now()}, {"again", again}};
    from_.broker.publish(self_.topic("ping/" + leader_), print_wall_message(ping),
                         MqttDelivery::Plain);

    const std::vector<std::string> warnings = own_warnings(now);
    for (const std::string& warning : warnings) {
        if (std::ranges::count(logged_, warning) == 0 && complaints_.take(now))
            spdlog::warn("{}", warning);
    }
    logged_ = warnings;
    const bool hurried = answers ? !offset_.settled() : now < started_ + 1;
    return now + (hurried ? first_ping_seconds : ping_seconds);
}

std::vector<std::string> Follower::own_warnings(double now) const {
    if (!hears_leader(now)) {
        if (!pong_ && now < started_ + silence_seconds) return {};
        return {fmt::format("the leader {} does not answer; this display plays on with what it has",
                            leader_)};
    }
    const double half_frame = 0.5 / (self_.target_fps > 0 ? self_.target_fps : 60);
    if (!offset_.settled() || std::abs(*skew()) <= half_frame) return {};
    return {fmt::format("the clock is more than half a frame {} the leader's; check chrony or PTP",
                        *skew() > 0 ? "ahead of" : "behind")};
}

Json Follower::json() const {
    const double now = monotonic_now();
    std::unique_lock lock(mutex_);
    std::vector<std::string> warnings = own_warnings(now);
    for (const auto& [topic, refusal] : refusals_) {
        if (!refusal.empty()) warnings.push_back(refusal);
    }
    const std::optional<double> seconds = offset_.settled() ? skew() : std::nullopt;
    const char* state = shown_ ? "alone" : "waiting";
    if (hears_leader(now)) state = is_current() && !assets_.busy() ? "following" : "fetching";
    lock.unlock();

    const ShowSnapshot snapshot = from_.live.snapshot();
    std::ranges::move(assets_.problems(), std::back_inserter(warnings));
    std::ranges::move(unshared_images(*snapshot.show, snapshot.library, from_.library.images),
                      std::back_inserter(warnings));
    warnings.resize(std::min(warnings.size(), max_warnings));
    return {{"name", leader_},
            {"state", state},
            {"skew_ms", seconds ? plain_number(std::round(*seconds * 1e4) / 10) : Json()},
            {"warnings", warnings},
            {"drifting", drifting_effects(*snapshot.show, snapshot.library)}};
}

}  // namespace vitrine
