#pragma once

// What a leader and its followers tell each other. Readers throw a Problem for a bad message.

#include "base/json.hpp"
#include "show/show.hpp"

namespace vitrine {

/// Of all of a wall's messages. Another is refused.
inline constexpr int wall_version = 1;
/// How long after a change all screens show it: time enough for it to reach them.
inline constexpr double wall_delay_seconds = 0.1;

std::string print_wall_message(Json message);
Json parse_wall_message(std::string_view text);
/// An instant or a span of time, in seconds.
double read_seconds(const Json& message, const char* key);

/// Its instants are on the leader's monotonic clock, which `epoch` ties to real time.
struct ShowMessage {
    std::string boot;
    std::uint64_t serial = 0;
    double epoch = 0;  ///< the unix time of the instant 0
    double changed = 0;
    Show show;
};

Json show_message_json(const ShowMessage& message);
/// Checks all that the rest of the program takes for granted in a Show.
ShowMessage read_show_message(const Json& json);

}  // namespace vitrine
