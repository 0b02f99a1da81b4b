#pragma once

#include <mutex>

#include "link/signal_table.hpp"
#include "live/live_show.hpp"

namespace vitrine {

/// Where every sample comes in, whoever has measured it. A sample changes no revision, writes
/// nothing to disk and holds no playlist. Any thread may call it, and failures throw a Problem.
class SignalStore {
public:
    SignalStore(SignalTable& table, LiveShow& live) : table_(table), live_(live) {}

    /// A number or a text, for a name that is not built in. True and false are 1 and 0.
    void put(const std::string& name, const Json& value);
    /// An object of them: all or none.
    void put_all(const Json& values);
    void remove(const std::string& name);

    /// The "audio." signals by name, and the sound that they were found in.
    void put_audio(const std::map<std::string, double>& levels, const Sound& sound);
    /// Takes them away again.
    void clear_audio();

    /// For a leader to read from.
    const SignalTable& table() const { return table_; }
    /// For a follower, whose samples have been checked and timed by its leader.
    void mirror(const std::function<void(SignalTable&)>& write) {
        const std::lock_guard lock(writing_);
        write(table_);
    }

    /// Counts people's and feeds' samples, so that a screenshot can wait for them.
    std::uint64_t pushes() const { return pushes_; }
    /// Counts all changes.
    std::uint64_t edition() const { return table_.edition(); }

    /// As the API gives them.
    Json json() const;
    Json json(const std::string& name) const;
    Json history_json(const std::string& name, double seconds) const;

private:
    SignalTable& table_;
    LiveShow& live_;
    std::mutex writing_;
    std::atomic<std::uint64_t> pushes_ = 0;
};

}  // namespace vitrine
