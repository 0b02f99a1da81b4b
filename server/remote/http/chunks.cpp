#include "remote/http/chunks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/json.hpp"
#include "remote/http/limits.hpp"
#include "remote/http/problem_reply.hpp"

namespace vitrine::http {
namespace {

std::size_t chunk_size(std::string_view line) {
    const std::string_view digits = trimmed(take_until(line, ';'));
    const char* end = digits.data() + digits.size();
    std::size_t size = 0;
    const auto [stop, error] = std::from_chars(digits.data(), end, size, 16);
    if (error != std::errc() || stop != end) {
        throw Problem(
            Cause::Malformed,
            fmt::format("a chunk must begin with its size in hexadecimal, not {}", quote(digits)));
    }
    return size;
}

}  // namespace

std::size_t ChunkScreen::read(char* into, std::size_t size) {
    if (framing_.empty() && data_left_ == 0 && !ended_) begin_chunk();
    if (framing_.empty() && data_left_ > 0) {
        const std::size_t count = source_(into, std::min(size, data_left_));
        data_left_ -= count;
        return count;
    }
    const std::size_t count = framing_.copy(into, size);
    framing_.erase(0, count);
    return count;
}

void ChunkScreen::begin_chunk() {
    if (begun_) {
        if (!read_line().empty()) {
            throw Problem(Cause::Malformed, "a chunk is longer than its size says");
        }
        framing_ = "\r\n";
    }
    begun_ = true;
    data_left_ = chunk_size(read_line());
    framing_ += fmt::format("{:x}\r\n", data_left_);
    if (data_left_ > 0) return;
    skip_trailer();
    framing_ += "\r\n";
    ended_ = true;
}

/// RFC 9112 lets a server drop these fields, and they must never count as headers.
void ChunkScreen::skip_trailer() {
    for (std::size_t count = 0; !read_line().empty(); ++count) {
        if (count == max_headers) {
            throw Problem(head_too_large,
                          fmt::format("a trailer may have at most {} fields", max_headers));
        }
    }
}

/// Without its end. That must be CR LF here, or a proxy might part the chunks in other places.
std::string ChunkScreen::read_line() {
    std::string line;
    for (char next = 0; next != '\n'; line += next) {
        if (line.size() == max_head_bytes) {
            throw Problem(
                Cause::TooLarge,
                fmt::format("a line between chunks may have at most {} bytes", max_head_bytes));
        }
        source_(&next, 1);
    }
    if (line.size() < 2 || line.find('\r') != line.size() - 2) {
        throw Problem(Cause::Malformed, "a line between chunks must end in CR LF");
    }
    line.resize(line.size() - 2);
    return line;
}

}  // namespace vitrine::http
