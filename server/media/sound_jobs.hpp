#pragma once

#include "media_client/message_socket.hpp"
#include "media_client/sound_protocol.hpp"

namespace vitrine {

/// Sends a reading every 10 ms. While the input fails, it sends the "trouble" and keeps trying.
[[noreturn]] void listen_to_sound(const SoundInput& input, MessageSocket& socket);

/// Answers each "time", none earlier than the last, with the reading there. A device's sound is
/// taken to begin at the first. Failures throw a Problem.
[[noreturn]] void read_sound_at_times(const SoundInput& input, MessageSocket& socket);

}  // namespace vitrine
