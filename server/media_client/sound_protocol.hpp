#pragma once

#include <string>

#include "show/sound_reading.hpp"

namespace vitrine {

struct Message;

/// What is listened to.
struct SoundInput {
    /// A device's id, "default", or a file's path.
    std::string name;
    bool file = false;

    /// A sentence for the user on why it is not heard.
    std::string complaint(const std::string& reason) const;

    bool operator==(const SoundInput&) const = default;
};

Message sound_request(const char* type, const SoundInput& input);
SoundInput requested_sound(const Message& request);

Message reading_message(SoundReading reading, double instant);
/// Throws a Problem if the message holds none.
SoundReading reading_in(const Message& message);

}  // namespace vitrine
