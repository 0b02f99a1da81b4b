#pragma once

#include <memory>
#include <mutex>

#include "media_client/sound_listener.hpp"
#include "signals/signal_store.hpp"
#include "signals/tempo_keeper.hpp"

namespace vitrine {

/// What is listened to, and where the videos' sound goes; kept in audio.json. With no input, it has
/// no process and no thread. Any thread may call it, and failures throw a Problem.
class AudioSettings {
public:
    /// `option` is that of `--audio`. It holds for this run, until another input is chosen.
    AudioSettings(DataFolder& folder, LiveShow& live, SignalStore& signals, TempoKeeper& tempo,
                  ChangeFeed& changes, const std::optional<SoundInput>& option);
    ~AudioSettings();

    /// With the devices that were last found.
    Json json() const;
    void patch(const Json& body);
    /// Waits for vitrine-media to list them, unless it just has.
    void find_devices();

private:
    void apply(const std::optional<SoundInput>& input, const Speakers& speakers);
    void listen(const std::optional<SoundInput>& input);
    void set_input_error(const std::string& error);
    std::string error() const;

    DataFolder& folder_;
    LiveShow& live_;
    SignalStore& signals_;
    TempoKeeper& tempo_;
    ChangeFeed& changes_;

    mutable std::mutex mutex_;  ///< guards the members down to `devices_error_`
    std::optional<SoundInput> input_;
    Speakers speakers_;
    std::string input_error_;
    /// Null until they are first asked for.
    std::unique_ptr<Json> devices_;
    std::string devices_error_;

    std::mutex finding_;  ///< guards found_at_
    double found_at_ = 0;

    std::mutex changing_;  ///< guards the rest, and is held by whoever sets input_ or speakers_
    std::optional<SoundInput> saved_input_;
    std::optional<SoundListener> listener_;
};

}  // namespace vitrine
