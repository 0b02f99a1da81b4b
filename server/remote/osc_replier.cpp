#include "remote/osc_replier.hpp"

#include <lo/lo.h>
#include <spdlog/spdlog.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "base/periodic_task.hpp"
#include "show/desk_control.hpp"

namespace vitrine {
namespace {

/// So that a message fits one Ethernet frame.
constexpr std::size_t max_replied_text = 1024;
constexpr double reply_round_seconds = 0.02;
/// A recall changes hundreds of values, and a tablet drops what comes in one burst.
constexpr double reply_gap_seconds = 0.0002;

using RepliedValues = std::map<std::string, std::vector<DeskValue>>;

/// Numbers and switches go as floats, which every desk takes. False if it could not be sent.
bool send_osc(lo_address to, const std::string& address, const std::vector<DeskValue>& values) {
    const std::unique_ptr<std::remove_pointer_t<lo_message>, void (*)(lo_message)> message(
        lo_message_new(), lo_message_free);
    for (const DeskValue& value : values) {
        if (const auto* text = std::get_if<std::string>(&value)) {
            if (text->size() > max_replied_text) return true;
            lo_message_add_string(message.get(), text->c_str());
        } else if (const auto* number = std::get_if<double>(&value)) {
            lo_message_add_float(message.get(), static_cast<float>(*number));
        } else {
            lo_message_add_float(message.get(), std::get<bool>(value) ? 1 : 0);
        }
    }
    return lo_send_message(to, address.c_str(), message.get()) >= 0;
}

/// Stops at the first that cannot be sent, and then gives false.
bool send_changes(lo_address to, const RepliedValues& present, RepliedValues& sent,
                  const std::stop_token& stop) {
    std::erase_if(sent, [&](const auto& entry) { return !present.contains(entry.first); });
    for (const auto& [address, values] : present) {
        if (sent[address] == values) continue;
        if (!send_osc(to, address, values)) return false;
        sent[address] = values;
        if (!sleep_until(monotonic_now() + reply_gap_seconds, stop)) break;
    }
    return true;
}

}  // namespace

OscDestination parse_osc_destination(const std::string& text) {
    const std::size_t colon = text.find(':');
    OscDestination destination{text.substr(0, colon)};
    const char* end = text.data() + text.size();
    if (colon == 0 || colon == text.npos ||
        std::from_chars(text.data() + colon + 1, end, destination.port).ptr != end ||
        destination.port < 1 || destination.port > 0xffff) {
        refuse("--osc-reply", "HOST:PORT, with a name or an IPv4 address", text);
    }
    return destination;
}

OscReplier::OscReplier(OscDestination destination, LiveShow& live, ChangeFeed& changes)
    : destination_(std::move(destination)),
      live_(live),
      changes_(changes),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void OscReplier::run(const std::stop_token& stop) {
    const std::unique_ptr<std::remove_pointer_t<lo_address>, void (*)(lo_address)> to(
        lo_address_new(destination_.host.c_str(), std::to_string(destination_.port).c_str()),
        lo_address_free);
    RepliedValues sent;
    ChangeFeed::Editions seen{};
    std::uint64_t edition_sent = 0;
    bool failing = false;
    while (sleep_until(monotonic_now() + (failing ? 1 : reply_round_seconds), stop)) {
        seen = changes_.wait(seen, stop);
        const std::uint64_t edition = seen.at(static_cast<std::size_t>(Topic::Show));
        if (edition == edition_sent) continue;
        const ShowSnapshot now = live_.snapshot();
        const bool done = send_changes(to.get(), desk_values(*now.show, now.library), sent, stop);
        if (done) edition_sent = edition;
        if (!done && !failing) {
            const char* reason = lo_address_errstr(to.get());
            spdlog::warn("cannot send OSC to {}: {}", quote(destination_.host),
                         reason ? reason : "no reason is given");
        }
        failing = !done;
    }
}

}  // namespace vitrine
