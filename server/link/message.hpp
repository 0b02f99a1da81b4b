#pragma once

// What the server and a child say to each other. This header is heavy: other headers only declare
// `struct Message`.

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "show/effect.hpp"

namespace vitrine {

/// `head` is an object with a "type". A request has a number "ask", which its reply repeats as
/// "answers"; a reply that refuses has "problem" and "cause".
struct Message {
    Json head;
    std::string blob;
};

std::string encode_message(const Message& message);

/// Cuts a stream of bytes into messages.
class MessageReader {
public:
    void feed(std::string_view bytes);
    /// The next whole message. Throws a Problem for bytes that cannot be one.
    std::optional<Message> next();

private:
    std::string buffer_;
    std::size_t taken_ = 0;
};

/// An effect's files go into "files" of the head, and their contents into the blob.
void put_files(Message& message, const EffectFiles& files);
EffectFiles take_files(const Message& message);

}  // namespace vitrine
