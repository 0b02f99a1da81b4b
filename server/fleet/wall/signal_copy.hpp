#pragma once

// A leader's signals and sound, copied to its followers' tables. Each class is for one thread.

#include <map>

#include "base/json.hpp"
#include "link/signal_table.hpp"

namespace vitrine {

class SignalSender {
public:
    /// What has changed since the last call, as messages. `whole` sends all history again.
    std::vector<Json> news(const SignalTable& table, bool whole);
    /// The same for the sound: nothing if it is the same, and empty if it has ended.
    std::optional<std::string> sound_news(const SignalTable& table);

private:
    std::uint64_t edition_ = 0;
    std::map<std::string, double> sent_;  ///< the instant of each one's last value
    double sound_instant_ = 0;
};

/// Failures throw.
class SignalReceiver {
public:
    /// `shift` moves the leader's instants to this machine's clock.
    void take(const Json& message, SignalTable& table, double shift, double now);
    static void take_sound(std::string_view bytes, SignalTable& table, double now);

private:
    void take_signal(const Json& signal, SignalTable& table, double shift, double now);

    std::string boot_;
    std::map<std::string, double> received_;  ///< as `sent_`, on the leader's clock
};

}  // namespace vitrine
