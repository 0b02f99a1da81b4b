#include "media_client/sound_protocol.hpp"

#include <fmt/format.h>

#include <cstring>

#include "base/problem.hpp"
#include "link/message.hpp"

namespace vitrine {

std::string SoundInput::complaint(const std::string& reason) const {
    return fmt::format("the sound {} \"{}\" is not heard: {}", file ? "file" : "input", name,
                       reason);
}

/// A path need not be UTF-8, so it goes as the blob.
Message sound_request(const char* type, const SoundInput& input) {
    return {{{"type", type}, {"file", input.file}}, input.name};
}

SoundInput requested_sound(const Message& request) {
    return {request.blob, request.head.at("file")};
}

Message reading_message(SoundReading reading, double instant) {
    reading.sound.instant = instant;
    return {Json::object(), {reinterpret_cast<const char*>(&reading), sizeof reading}};
}

SoundReading reading_in(const Message& message) {
    SoundReading reading;
    if (message.blob.size() != sizeof reading)
        throw Problem(Cause::Internal, "vitrine-media is of another version");
    std::memcpy(&reading, message.blob.data(), sizeof reading);
    return reading;
}

}  // namespace vitrine
