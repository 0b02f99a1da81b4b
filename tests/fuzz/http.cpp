// Any bytes, as a request: its head, then a body that may be chunked and may be a form.

#include <algorithm>
#include <cstdint>

#include "base/problem.hpp"
#include "expect.hpp"
#include "remote/http/chunks.hpp"
#include "remote/http/head.hpp"
#include "remote/http/limits.hpp"
#include "remote/http/multipart.hpp"

namespace {

using namespace vitrine;
using namespace vitrine::http;

/// For our own output, whose refusal would otherwise pass for one of the input.
auto accepted(const auto& read) noexcept {
    return read();
}

bool is_one_line(std::string_view text) {
    return std::ranges::none_of(text, [](unsigned char c) { return c < ' '; });
}

void check_head(const Head& head) {
    expect(is_one_line(head.target), "an address has no control character");
    for (const auto& [name, value] : head.headers) {
        expect(!name.empty() && is_one_line(name) && is_one_line(value), "a header is one line");
    }
    expect(head.screened.size() < 128, "the library sees no text of the client's");
    const Head seen = accepted([&] { return screen_head(head.screened); });
    expect(seen.method == head.method && seen.length == head.length && seen.zipped == head.zipped,
           "the library frames the body as we do");
}

void check_target(const Request& request) {
    const auto whole = [](const std::string& text) { return text.find('\0') == std::string::npos; };
    expect(std::ranges::all_of(request.path, whole), "a path holds no NUL");
    for (const auto& [key, value] : request.query) {
        expect(!key.empty() && whole(key) && whole(value), "a query has keys, and holds no NUL");
    }
}

/// Takes the body from the front of `wire`, in reads of at most `step` bytes.
std::string screened_chunks(std::string_view& wire, std::size_t step) {
    ChunkScreen screen([&](char* into, std::size_t size) {
        if (wire.empty()) throw Problem(Cause::Malformed, "the request ended within its body");
        const std::size_t count = wire.copy(into, size);
        wire.remove_prefix(count);
        return count;
    });
    std::string all;
    std::string piece(step, '\0');
    while (const std::size_t count = screen.read(piece.data(), step))
        all.append(piece, 0, count);
    return all;
}

void check_chunks(std::string_view wire) {
    const std::string once = screened_chunks(wire, 7);
    std::string_view again = once;
    expect(accepted([&] { return screened_chunks(again, 1); }) == once && again.empty(),
           "screening twice changes nothing");
}

void check_form(const Request& request) {
    const std::vector<Part> parts = parts_of(request);
    expect(parts.size() <= max_body_parts, "a form keeps to the limit");
    const char* unclaimed = request.body.data();
    for (const Part& part : parts) {
        expect(part.content.data() >= unclaimed, "parts follow each other");
        unclaimed = part.content.data() + part.content.size();
    }
    expect(unclaimed <= request.body.data() + request.body.size(), "parts lie inside the body");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const std::size_t body_start = head_size(text);
    if (body_start == 0) return 0;
    try {
        const Head head = screen_head(text.substr(0, body_start));
        check_head(head);
        Request request{.headers = head.headers, .body = std::string(text.substr(body_start))};
        read_target(head.target, request);
        check_target(request);
        if (!head.length) check_chunks(request.body);
        if (has_parts(request)) check_form(request);
    } catch (const Problem& refusal) {
        const int status = static_cast<int>(refusal.cause());
        expect(status >= 400 && status < 500 && *refusal.what(), "a refusal tells the client why");
    }
    return 0;
}
