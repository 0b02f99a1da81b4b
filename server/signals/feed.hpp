#pragma once

// What a feed is set to, and what it makes of a reply. Failures throw a Problem that holds no
// header's value.

#include <map>
#include <string>

#include "base/json.hpp"

namespace vitrine {

struct Feed {
    std::string url;
    std::map<std::string, std::string> headers;
    double every = 10;
    std::string pointer;
    std::string topic;  ///< of MQTT, in place of the first three
};

/// From a request or the stored file.
Feed read_feed(const Json& body);
/// Without the headers.
Json feed_json(const Feed& feed);

/// The number, text or boolean that an RFC 6901 pointer names in a JSON text.
Json pick_sample(std::string_view reply, const std::string& pointer);
/// The same, but with no pointer a message may be bare text.
Json pick_message_sample(std::string_view payload, const std::string& pointer);

}  // namespace vitrine
