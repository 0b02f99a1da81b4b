// cpp-httplib 0.11.4 has a form parser, but it refuses a form that ends with no line end (Node's
// fetch sends those), drops unquoted names, and buffers a zipped one without limit.

#include "remote/http/multipart.hpp"

#include <fmt/format.h>

#include "base/problem.hpp"
#include "remote/http/limits.hpp"

namespace vitrine::http {
namespace {

[[noreturn]] void refuse_form(std::string_view why) {
    throw Problem(Cause::Malformed, fmt::format("the multipart form {}", why));
}

/// One parameter of a header such as `form-data; name=px; filename="a;b.png"`, or empty text.
std::string_view parameter_of(std::string_view header, std::string_view wanted) {
    take_until(header, ';');
    while (!header.empty()) {
        const std::string_view name = trimmed(take_until(header, '='));
        const bool in_quotes = header.starts_with('"');
        header.remove_prefix(in_quotes ? 1 : 0);
        const std::string_view value = take_until(header, in_quotes ? '"' : ';');
        if (same_word(name, wanted)) return in_quotes ? value : trimmed(value);
        if (in_quotes) take_until(header, ';');
    }
    return {};
}

/// From what lies between the line of one boundary and the next.
Part read_part(std::string_view text) {
    Part part;
    for (std::size_t count = 0; count <= max_headers && !text.empty(); ++count) {
        std::string_view line = trimmed(take_until(text, '\n'));
        if (line.empty()) {
            part.content = text;
            return part;
        }
        if (line.size() > max_head_bytes) break;
        if (same_word(take_until(line, ':'), "Content-Disposition")) {
            part.field = parameter_of(line, "name");
            part.file_name = parameter_of(line, "filename");
        }
    }
    refuse_form("has a part whose headers do not end");
}

}  // namespace

bool has_parts(const Request& request) {
    std::string_view type = request.headers.get("Content-Type").value_or("");
    return same_word(trimmed(take_until(type, ';')), "multipart/form-data");
}

std::vector<Part> parts_of(const Request& request) {
    constexpr std::size_t longest_boundary = 70;  // RFC 2046
    const std::string_view boundary =
        parameter_of(request.headers.get("Content-Type").value_or(""), "boundary");
    if (boundary.empty() || boundary.size() > longest_boundary) {
        refuse_form("needs a boundary of 1 to 70 characters in its Content-Type");
    }
    const std::string divider = fmt::format("\r\n--{}", boundary);

    std::string_view rest = request.body;
    const auto take_section = [&](std::string_view end) {
        const std::size_t size = rest.find(end);
        if (size == std::string_view::npos) refuse_form("is cut short: a boundary is missing");
        const std::string_view section = rest.substr(0, size);
        rest.remove_prefix(size + end.size());
        return section;
    };

    std::vector<Part> parts;
    take_section(std::string_view(divider).substr(2));
    while (!rest.starts_with("--")) {
        if (parts.size() == max_body_parts) {
            throw Problem(Cause::TooLarge,
                          fmt::format("a form may have at most {} parts", max_body_parts));
        }
        take_until(rest, '\n');
        parts.push_back(read_part(take_section(divider)));
    }
    return parts;
}

}  // namespace vitrine::http
