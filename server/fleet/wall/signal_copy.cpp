#include "fleet/wall/signal_copy.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

#include "base/problem.hpp"
#include "fleet/wall/messages.hpp"

namespace vitrine {
namespace {

constexpr double before_all = -std::numeric_limits<double>::infinity();

// The sound is 16-bit numbers, the low byte first: the version, the sample rate in tens, and then
// both channels of the wave and of the spectrum.
constexpr std::size_t sound_message_bytes = 2 * (2 + 4 * Sound::size);
constexpr float sound_unit = 32767;

template <class AnySound>
auto channels_of(AnySound& sound) {
    return std::array{&sound.wave[0], &sound.wave[1], &sound.spectrum[0], &sound.spectrum[1]};
}

Json signal_news(const SignalTable& table, const std::string& name, const SignalReading& reading,
                 double since) {
    Json samples = Json::array();
    for (const SignalSample& sample : table.history(name, since)) {
        if (sample.instant > since && sample.instant <= reading.instant)
            samples.push_back({sample.instant, sample.number});
    }
    return {{"name", name},
            {"whole", since == before_all},
            {"samples", std::move(samples)},
            {"instant", reading.instant},
            {"text", reading.text ? Json(*reading.text) : Json()}};
}

}  // namespace

std::vector<Json> SignalSender::news(const SignalTable& table, bool whole) {
    const std::uint64_t edition = table.edition();
    if (std::exchange(edition_, edition) == edition && !whole) return {};
    const std::vector<std::string> names = table.names();
    const auto gone = std::erase_if(
        sent_, [&](const auto& each) { return std::ranges::count(names, each.first) == 0; });
    std::vector<Json> messages;
    Json changes = Json::array();
    for (const std::string& name : names) {
        const std::optional<SignalReading> reading = table.read(name);
        if (!reading) continue;
        const double sent =
            std::exchange(sent_.try_emplace(name, before_all).first->second, reading->instant);
        if (whole || sent == before_all) {
            // A day's history is long, so each has a message to itself.
            messages.push_back(
                {{"signals", Json::array({signal_news(table, name, *reading, before_all)})}});
        } else if (sent != reading->instant) {
            changes.push_back(signal_news(table, name, *reading, sent));
        }
    }
    if (!changes.empty()) messages.push_back({{"signals", std::move(changes)}});
    if (whole || gone > 0) messages.push_back({{"signals", Json::array()}, {"names", names}});
    return messages;
}

std::optional<std::string> SignalSender::sound_news(const SignalTable& table) {
    Sound sound;
    const double instant = table.read_sound(sound) ? sound.instant : 0;
    if (std::exchange(sound_instant_, instant) == instant) return std::nullopt;
    std::string bytes;
    if (instant == 0) return bytes;
    const auto add = [&](double number) {
        const auto bits = static_cast<std::uint16_t>(std::lround(number));
        bytes += static_cast<char>(bits & 0xffU);
        bytes += static_cast<char>(bits >> 8U);
    };
    add(wall_version);
    add(sound.sample_rate / 10);
    for (const auto* channel : channels_of(sound)) {
        for (const float value : *channel) {
            add(std::clamp(value, -1.0F, 1.0F) * sound_unit);
        }
    }
    return bytes;
}

void SignalReceiver::take(const Json& message, SignalTable& table, double shift, double now) {
    // After a restart of the leader's machine, its instants begin again.
    if (const std::string boot = message.at("boot"); std::exchange(boot_, boot) != boot) {
        for (auto& [name, instant] : received_) {
            instant = before_all;
        }
    }
    for (const Json& signal : message.at("signals")) {
        take_signal(signal, table, shift, now);
    }
    if (const Json* names = member(message, "names")) {
        std::erase_if(received_, [&](const auto& each) {
            const bool gone = std::find(names->begin(), names->end(), each.first) == names->end();
            if (gone) table.remove(each.first);
            return gone;
        });
    }
}

void SignalReceiver::take_signal(const Json& signal, SignalTable& table, double shift, double now) {
    const std::string name = signal.at("name");
    check_signal_name(name, "a signal's name");
    const double instant = read_seconds(signal, "instant");
    const auto samples = signal.at("samples").get<std::vector<std::array<double, 2>>>();
    std::optional<std::string_view> text;
    if (!signal.at("text").is_null()) text = read_string(signal.at("text"), "text");

    // History can only be added in order, so a new one waits for all of its own.
    if (!received_.contains(name) && (!signal.at("whole") || received_.size() == max_signals))
        return;
    double& last = received_.try_emplace(name, before_all).first->second;
    if (last == before_all) table.remove(name);
    for (const auto& [at, number] : samples) {
        if (at <= last) continue;
        table.put(name, number, at == instant ? text : std::nullopt, std::min(at + shift, now));
        last = at;
    }
    if (text && instant > last) table.put(name, std::nullopt, text, std::min(instant + shift, now));
    last = std::max(last, instant);
}

void SignalReceiver::take_sound(std::string_view bytes, SignalTable& table, double now) {
    if (bytes.empty()) return table.put_sound(nullptr);
    const auto next = [&] {
        const auto bits = static_cast<std::uint8_t>(bytes[0]) | static_cast<std::uint8_t>(bytes[1])
                                                                    << 8U;
        bytes.remove_prefix(2);
        return static_cast<std::int16_t>(bits);
    };
    if (bytes.size() != sound_message_bytes || next() != wall_version)
        throw Problem(Cause::Malformed, "it is no sound that this version reads");
    Sound sound{now, 10.0 * next()};
    for (auto* channel : channels_of(sound)) {
        std::ranges::generate(*channel, [&] { return static_cast<float>(next()) / sound_unit; });
    }
    table.put_sound(&sound);
}

}  // namespace vitrine
