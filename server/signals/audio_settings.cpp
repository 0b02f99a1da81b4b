#include "signals/audio_settings.hpp"

#include <fmt/format.h>

#include "base/clock.hpp"
#include "link/message.hpp"
#include "media_client/media_process.hpp"

namespace vitrine {
namespace {

/// With a slash it would be a path, and what comes through the API names no file.
std::string read_device_id(const Json& given, const char* field, const char* others) {
    const auto* id = given.get_ptr<const std::string*>();
    const auto is_foreign = [](unsigned char letter) { return letter < ' ' || letter == '/'; };
    if (!id || id->empty() || id->size() > max_sound_device_id ||
        std::ranges::any_of(*id, is_foreign))
        refuse(field, fmt::format("\"default\" or the id of one of the devices{}", others), given);
    return *id;
}

Json input_json(const std::optional<SoundInput>& input) {
    return input ? Json(input->name) : Json();
}

void read_audio(const Json& body, std::optional<SoundInput>& input, Speakers& speakers) {
    expect_object(body, "the audio settings", {"input", "output", "volume", "devices", "error"});
    if (const auto given = body.find("input"); given != body.end() && *given != input_json(input)) {
        input.reset();
        if (!given->is_null())
            input = {read_device_id(*given, "input", ", or null; a file needs --audio")};
    }
    if (const Json* given = member(body, "output"))
        speakers.device = read_device_id(*given, "output", "");
    if (const Json* given = member(body, "volume"))
        speakers.volume = read_number(*given, "volume", 0, 1);
}

Json audio_json(const std::optional<SoundInput>& input, const Speakers& speakers) {
    return {{"input", input_json(input)},
            {"output", speakers.device},
            {"volume", plain_number(speakers.volume)}};
}

Json ask_for_sound_devices() {
    constexpr double most_listing_seconds = 10;
    MediaProcess process;
    process.send({{{"type", "sound_devices"}}});
    const std::optional<Message> reply = process.await(most_listing_seconds);
    if (!reply) throw Problem(Cause::Busy, "the sound system does not answer");
    return reply->head.at("devices");
}

}  // namespace

AudioSettings::AudioSettings(DataFolder& folder, LiveShow& live, SignalStore& signals,
                             TempoKeeper& tempo, ChangeFeed& changes,
                             const std::optional<SoundInput>& option)
    : folder_(folder), live_(live), signals_(signals), tempo_(tempo), changes_(changes) {
    Speakers saved_speakers;
    folder_.load("audio.json", [&](const Json& json) {
        std::optional<SoundInput> input;
        Speakers speakers;
        read_audio(json, input, speakers);
        saved_input_ = input;
        saved_speakers = speakers;
    });
    apply(option ? option : saved_input_, saved_speakers);
}

AudioSettings::~AudioSettings() = default;

Json AudioSettings::json() const {
    const std::lock_guard lock(mutex_);
    Json json = audio_json(input_, speakers_);
    json["devices"] = devices_ ? *devices_ : Json::array();
    const std::string reason = error();
    json["error"] = text_or_null(reason);
    return json;
}

std::string AudioSettings::error() const {
    if (!input_error_.empty()) return input_error_;
    if (!devices_error_.empty()) return devices_error_;
    const auto is_chosen = [this](const Json& device) {
        return device.at("kind") == "output" && device.at("id") == speakers_.device;
    };
    if (!devices_ || speakers_.device == default_sound_device ||
        std::any_of(devices_->begin(), devices_->end(), is_chosen)) {
        return "";
    }
    return fmt::format("the sound output \"{}\" is not plugged in, or has another name",
                       speakers_.device);
}

void AudioSettings::patch(const Json& body) {
    const std::lock_guard turn(changing_);
    std::optional<SoundInput> input = input_;
    Speakers speakers = speakers_;
    read_audio(body, input, speakers);
    const bool chosen = body.contains("input") && !(input && input->file);
    folder_.save("audio.json", audio_json(chosen ? input : saved_input_, speakers));
    if (chosen) saved_input_ = input;
    apply(input, speakers);
}

void AudioSettings::apply(const std::optional<SoundInput>& input, const Speakers& speakers) {
    if (input != input_) listen(input);
    live_.change(Author::Machine, [&](Show& show, Context&) { show.speakers = speakers; });
    const std::lock_guard lock(mutex_);
    input_ = input;
    speakers_ = speakers;
    changes_.announce(Topic::Audio);
}

void AudioSettings::listen(const std::optional<SoundInput>& input) {
    listener_.reset();
    set_input_error("");
    if (!input) {
        signals_.clear_audio();
        return;
    }
    const auto take = [this](const SoundReading& reading) {
        signals_.put_audio(reading.signals(), reading.sound);
        if (reading.bpm > 0)
            tempo_.hear(TempoSource::Audio, reading.bpm, reading.sound.instant - reading.beat_age);
    };
    listener_.emplace(*input, SoundListener::Receiver{
                                  take, std::bind_front(&AudioSettings::set_input_error, this)});
}

void AudioSettings::set_input_error(const std::string& error) {
    const std::lock_guard lock(mutex_);
    input_error_ = error;
    changes_.announce(Topic::Audio);
}

void AudioSettings::find_devices() {
    constexpr double fresh_seconds = 1;
    const std::lock_guard turn(finding_);
    if (found_at_ > 0 && monotonic_now() < found_at_ + fresh_seconds) return;
    Json devices = Json::array();
    std::string error;
    try {
        devices = ask_for_sound_devices();
    } catch (const Problem& problem) {
        error = fmt::format("the sound devices cannot be listed: {}", problem.what());
    }
    found_at_ = monotonic_now();
    const std::lock_guard lock(mutex_);
    if (devices_ && *devices_ == devices && devices_error_ == error) return;
    devices_ = std::make_unique<Json>(std::move(devices));
    devices_error_ = error;
    changes_.announce(Topic::Audio);
}

}  // namespace vitrine
