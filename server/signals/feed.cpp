#include "signals/feed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/problem.hpp"
#include "base/text.hpp"
#include "broker/payload.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_feed_text = 4096;
constexpr std::size_t max_feed_headers = 16;

const std::string& read_feed_text(const Json& json, std::string_view field) {
    if (read_string(json, field).size() > max_feed_text) {
        throw Problem(Cause::WrongValue,
                      fmt::format("{} may have at most {} bytes", field, max_feed_text));
    }
    return read_string(json, field);
}

/// RFC 9110's token.
bool is_header_name(std::string_view name) {
    return !name.empty() && name.size() <= max_feed_text &&
           std::ranges::all_of(name, [](unsigned char c) {
               return std::isalnum(c) ||
                      std::string_view("!#$%&'*+-.^_`|~").find(c) != std::string::npos;
           });
}

std::map<std::string, std::string> read_feed_headers(const Json& json) {
    if (json.is_null()) return {};
    if (!json.is_object() || json.size() > max_feed_headers) {
        throw Problem(Cause::WrongValue,
                      fmt::format(R"(headers must be an object of at most {} texts, such as )"
                                  R"({{"Authorization": "Bearer KEY"}})",
                                  max_feed_headers));
    }
    for (const auto& item : json.items()) {
        if (!is_header_name(item.key())) {
            throw Problem(Cause::WrongValue,
                          "a header's name must be one word, with no colon or space in it");
        }
        const auto* text = item.value().get_ptr<const std::string*>();
        if (!text || text->size() > max_feed_text ||
            std::ranges::any_of(*text, [](unsigned char c) { return std::iscntrl(c); })) {
            throw Problem(Cause::WrongValue,
                          fmt::format("the header {} must be one line of text, of at most {} bytes",
                                      quote(item.key()), max_feed_text));
        }
    }
    return json.get<std::map<std::string, std::string>>();
}

const Json& pointed_at(const Json& document, const std::string& pointer) {
    try {
        return document.at(Json::json_pointer(pointer));
    } catch (const Json::exception&) {
        throw Problem(Cause::WrongValue, "the reply has nothing at " + quote(pointer));
    }
}

}  // namespace

Feed read_feed(const Json& body) {
    Feed feed;
    if (body.contains("topic")) {
        expect_object(body, "a feed with a topic",
                      {"topic", "pointer", "name", "has_headers", "error"});
        feed.topic = read_feed_text(body.at("topic"), "topic");
        if (feed.topic.empty()) refuse("topic", "an MQTT topic", body.at("topic"));
    } else {
        expect_object(
            body, "a feed",
            {"url", "topic", "headers", "every", "pointer", "name", "has_headers", "error"});
        feed.url = read_feed_text(required(body, "a feed", "url"), "url");
    }
    if (const Json* given = member(body, "headers")) feed.headers = read_feed_headers(*given);
    if (const Json* given = member(body, "every"))
        feed.every = read_number(*given, "every", 1, 86400);
    if (const Json* given = member(body, "pointer")) {
        try {
            feed.pointer = Json::json_pointer(read_feed_text(*given, "pointer")).to_string();
        } catch (const Json::exception&) {
            refuse("pointer", R"(a JSON pointer such as "/data/0/value", or "" for all)", *given);
        }
    }
    return feed;
}

Json feed_json(const Feed& feed) {
    if (!feed.topic.empty()) return {{"topic", feed.topic}, {"pointer", feed.pointer}};
    return {{"url", feed.url}, {"every", plain_number(feed.every)}, {"pointer", feed.pointer}};
}

Json pick_sample(std::string_view reply, const std::string& pointer) {
    // Depth does no harm here, since no list or object is copied or printed.
    const Json document = Json::parse(reply, nullptr, false);
    if (document.is_discarded()) throw Problem(Cause::WrongValue, "the reply is not JSON");
    const Json& value = pointed_at(document, pointer);
    const auto unusable = [&](std::string_view what) {
        return Problem(
            Cause::WrongValue,
            fmt::format("the reply has {} at {}, not a number or a text", what, quote(pointer)));
    };
    if (value.is_null()) throw unusable("null");
    if (value.is_structured()) throw unusable(value.is_array() ? "a list" : "an object");
    if (!value.is_string()) return value;

    const std::optional<double> number = parse_number(value.get_ref<const std::string&>());
    if (!number) return value;
    if (!std::isfinite(*number)) throw unusable(std::isnan(*number) ? "NaN" : "an infinity");
    return *number;
}

Json pick_message_sample(std::string_view payload, const std::string& pointer) {
    if (!pointer.empty() || Json::accept(payload)) return pick_sample(payload, pointer);
    return pick_sample(print_json(trimmed_payload(payload)), pointer);
}

}  // namespace vitrine
