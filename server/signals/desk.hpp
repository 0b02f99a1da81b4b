#pragma once

#include <condition_variable>
#include <deque>
#include <thread>

#include "automation/playlist_player.hpp"
#include "show/desk_control.hpp"
#include "signals/signal_store.hpp"
#include "signals/tempo_keeper.hpp"

namespace vitrine {

/// The one address space of all desks. A protocol turns its message into an address and values,
/// and this does the rest. Any thread may call it.
class Desk {
public:
    Desk(LiveShow& live, Presets& presets, PlaylistPlayer& playlist, SignalStore& signals,
         TempoKeeper& tempo);

    /// Never waits. A message that needs a worker or a file is put off, and so are later ones that
    /// depend on it; their refusals go to the log. Others apply at once, or throw a Problem.
    void take(const DeskAddress& address, const std::vector<DeskValue>& values);
    /// Throws a Problem unless one number can steer the address now.
    ControlState state_of(const DeskAddress& address) const;

private:
    struct Waiting {
        DeskAddress address;
        std::vector<DeskValue> values;
    };

    void recall(const std::string& named, const std::vector<DeskValue>& values);
    void apply(const Waiting& message);
    void run(const std::stop_token& stop);

    LiveShow& live_;
    Presets& presets_;
    PlaylistPlayer& playlist_;
    SignalStore& signals_;
    TempoKeeper& tempo_;
    std::mutex mutex_;  ///< guards waiting_, whose front stays there while it is applied
    std::condition_variable_any arrived_;
    std::deque<Waiting> waiting_;
    std::jthread thread_;
};

}  // namespace vitrine
