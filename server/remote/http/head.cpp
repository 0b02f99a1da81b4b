#include "remote/http/head.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "base/json.hpp"
#include "remote/http/limits.hpp"
#include "remote/http/problem_reply.hpp"

namespace vitrine::http {
namespace {

struct RequestLine {
    std::string_view method;
    std::string_view target;
    std::string_view version;
};

RequestLine read_request_line(std::string_view line) {
    constexpr std::array<std::string_view, 9> methods{
        "GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "CONNECT", "TRACE"};
    const auto take_word = [&] {
        line = trimmed(line);
        return take_until(line, ' ');
    };
    const RequestLine words{take_word(), take_word(), trimmed(line)};
    const auto control = [](unsigned char c) { return c < ' ' || c == 0x7f; };
    if (std::ranges::find(methods, words.method) == methods.end() ||
        std::ranges::any_of(words.target, control) ||
        (words.version != "HTTP/1.1" && words.version != "HTTP/1.0")) {
        throw Problem(Cause::Malformed,
                      "a request must begin METHOD /ADDRESS HTTP/1.1, with a known method; in the "
                      "address, write a space as %20");
    }
    return words;
}

Headers read_headers(std::string_view text) {
    Headers headers;
    for (std::size_t count = 0; !trimmed(text).empty(); ++count) {
        if (count == max_headers) {
            throw Problem(head_too_large,
                          fmt::format("a request may have at most {} headers", max_headers));
        }
        const std::string_view line = take_until(text, '\n');
        std::string_view value = line;
        const std::string_view name = take_until(value, ':');
        const auto visible = [](char c) { return c > ' ' && c <= '~'; };
        if (name.empty() || name.size() == line.size() || !std::ranges::all_of(name, visible)) {
            throw Problem(Cause::Malformed,
                          fmt::format("a header must be NAME: VALUE, not {}", quote(line)));
        }
        // Joined as RFC 9110 says, a second Host or Content-Length makes a value that is refused.
        if (const auto earlier = headers.get(name)) {
            headers.set(name, fmt::format("{}, {}", *earlier, trimmed(value)));
        } else {
            headers.set(name, trimmed(value));
        }
    }
    return headers;
}

bool lists(std::optional<std::string_view> header, std::string_view word) {
    for (std::string_view rest = header.value_or(""); !rest.empty();) {
        if (same_word(trimmed(take_until(rest, ',')), word)) return true;
    }
    return false;
}

std::optional<std::size_t> body_length(const Headers& headers) {
    const auto length = headers.get("Content-Length");
    if (const auto transfer = headers.get("Transfer-Encoding")) {
        if (same_word(*transfer, "chunked") && !length) return std::nullopt;
        throw Problem(Cause::Malformed,
                      "Transfer-Encoding must be chunked, and come with no Content-Length");
    }
    if (!length) return 0;
    if (length->empty() || length->find_first_not_of("0123456789") != length->npos) {
        throw Problem(Cause::Malformed,
                      fmt::format("Content-Length must be a number, not {}", quote(*length)));
    }
    std::size_t bytes = std::numeric_limits<std::size_t>::max();  // An overflow leaves this.
    std::from_chars(length->data(), length->data() + length->size(), bytes);
    return bytes;
}

bool is_zipped(const Headers& headers) {
    const std::string_view encoding = headers.get("Content-Encoding").value_or("identity");
    if (same_word(encoding, "identity")) return false;
    if (same_word(encoding, "gzip")) return true;
    throw Problem(unknown_encoding,
                  fmt::format("Content-Encoding must be gzip or absent, not {}", quote(encoding)));
}

std::string unescaped(std::string_view text, char plus) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '%') {
            plain += text[i] == '+' ? plus : text[i];
            continue;
        }
        const std::string_view digits = text.substr(i + 1, 2);
        unsigned char byte = 0;
        const char* end =
            std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr;
        if (end - digits.data() != 2 || byte == 0) {
            throw Problem(Cause::Malformed,
                          fmt::format("the address has {}, which stands for no character; write a "
                                      "percent sign as %25",
                                      quote(text.substr(i, 3))));
        }
        plain += static_cast<char>(byte);
        i += 2;
    }
    return plain;
}

}  // namespace

std::size_t head_size(std::string_view text) {
    for (auto end = text.find('\n'); end != text.npos; end = text.find('\n', end + 1)) {
        if (text.substr(end).starts_with("\n\r\n")) return end + 3;
        if (text.substr(end).starts_with("\n\n")) return end + 2;
    }
    return 0;
}

Head screen_head(std::string_view text) {
    auto [method, target, version] = read_request_line(take_until(text, '\n'));
    Head head{.method = std::string(method),
              .target = std::string(take_until(target, '#')),
              .headers = read_headers(text)};
    head.length = body_length(head.headers);
    head.zipped = head.has_body() && is_zipped(head.headers);
    if (version == "HTTP/1.1") {
        head.keep_alive = !lists(head.headers.get("Connection"), "close");
        head.expects_continue = lists(head.headers.get("Expect"), "100-continue");
    }

    head.screened = fmt::format("{} / {}\r\n", method, version);
    if (!head.length) {
        head.screened += "Transfer-Encoding: chunked\r\n";
    } else if (*head.length > 0) {
        head.screened += fmt::format("Content-Length: {}\r\n", *head.length);
    }
    head.screened += head.zipped ? "Content-Encoding: gzip\r\n\r\n" : "\r\n";
    return head;
}

void read_target(std::string_view target, Request& request) {
    if (!target.starts_with('/')) {
        throw Problem(Cause::Malformed, "the request's address must begin with a slash");
    }
    std::string_view path = take_until(target, '?').substr(1);
    const bool ends_empty = path.ends_with('/');
    while (!path.empty())
        request.path.push_back(unescaped(take_until(path, '/'), '+'));
    if (ends_empty) request.path.emplace_back();

    while (!target.empty()) {
        std::string_view pair = take_until(target, '&');
        const std::string_view key = take_until(pair, '=');
        if (!key.empty()) request.query[unescaped(key, ' ')] = unescaped(pair, ' ');
    }
}

}  // namespace vitrine::http
