#include "link/message.hpp"

#include <cstring>

#include "base/problem.hpp"

namespace vitrine {
namespace {

struct Envelope {
    static constexpr std::uint32_t mark = 0x6e727456;
    static constexpr std::uint32_t max_head_bytes = 64U << 20;
    static constexpr std::uint32_t max_blob_bytes = 1U << 30;

    std::uint32_t magic = mark;
    std::uint32_t head_bytes = 0;
    std::uint32_t blob_bytes = 0;
};

[[noreturn]] void damaged() {
    throw Problem(Cause::Malformed, "a message between the processes is damaged");
}

}  // namespace

std::string encode_message(const Message& message) {
    const std::string head = print_json(message.head);
    if (head.size() > Envelope::max_head_bytes || message.blob.size() > Envelope::max_blob_bytes) {
        throw Problem(Cause::TooLarge, "this is too large to pass between the processes");
    }
    const Envelope envelope{.head_bytes = static_cast<std::uint32_t>(head.size()),
                            .blob_bytes = static_cast<std::uint32_t>(message.blob.size())};
    return std::string(reinterpret_cast<const char*>(&envelope), sizeof envelope) + head +
           message.blob;
}

void MessageReader::feed(std::string_view bytes) {
    if (taken_ > 0) buffer_ = buffer_.substr(std::exchange(taken_, 0));
    buffer_ += bytes;
}

std::optional<Message> MessageReader::next() {
    std::string_view rest = std::string_view(buffer_).substr(taken_);
    Envelope envelope;
    if (rest.size() < sizeof envelope) return std::nullopt;
    std::memcpy(&envelope, rest.data(), sizeof envelope);
    rest.remove_prefix(sizeof envelope);
    if (envelope.magic != Envelope::mark || envelope.head_bytes > Envelope::max_head_bytes ||
        envelope.blob_bytes > Envelope::max_blob_bytes) {
        damaged();
    }
    const std::size_t length = std::size_t{envelope.head_bytes} + envelope.blob_bytes;
    if (rest.size() < length) return std::nullopt;
    taken_ += sizeof envelope + length;

    Message message{parse_json(rest.substr(0, envelope.head_bytes)),
                    std::string(rest.substr(envelope.head_bytes, envelope.blob_bytes))};
    if (!message.head.is_object()) damaged();
    return message;
}

void put_files(Message& message, const EffectFiles& files) {
    Json sizes = Json::object();
    message.blob = files.bytes;
    for (const auto& [path, bytes] : files.companions) {
        sizes[path] = bytes.size();
        message.blob += bytes;
    }
    message.head["files"] = {{"path", files.path},
                             {"size", files.bytes.size()},
                             {"companions", std::move(sizes)},
                             {"watched", files.watched}};
    if (!files.id.empty()) message.head["files"]["id"] = files.id;
}

EffectFiles take_files(const Message& message) {
    std::string_view rest = message.blob;
    const auto take = [&rest](std::size_t size) {
        if (size > rest.size()) damaged();
        const std::string_view part = rest.substr(0, size);
        rest.remove_prefix(size);
        return std::string(part);
    };
    const Json& head = message.head.at("files");
    EffectFiles files{
        head.at("path"), take(head.at("size")), {}, head.at("watched"), head.value("id", "")};
    // A JSON object and a map keep their keys in the same order.
    for (const auto& item : head.at("companions").items()) {
        files.companions[item.key()] = take(item.value());
    }
    return files;
}

}  // namespace vitrine
