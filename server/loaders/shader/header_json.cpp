#include "loaders/shader/header_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

namespace vitrine {
namespace {

std::optional<double> whole_text_as_number(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number))
        return {};
    return number;
}

/// Builds the value itself, as the library's parser cannot be made to take what these files hold.
class HeaderParser {
public:
    HeaderParser(std::string_view text, int line) : text_(text), first_line_(line) {}

    Json value(int depth, bool keys_are_names) {
        if (depth > max_json_depth) fail("fewer levels of nesting");
        if (take('{')) return object(depth, keys_are_names);
        if (take('[')) return array(depth);
        if (take('"')) return string();

        const std::size_t end = std::min(text_.find_first_of(" \t\r\n,]}/", at_), text_.size());
        const std::string word = in_capitals(std::string(text_.substr(at_, end - at_)));
        const std::optional<double> number = whole_text_as_number(word);
        if (!number && word != "TRUE" && word != "FALSE" && word != "NULL") fail("a value");
        at_ = end;
        if (number) return plain_number(*number);
        return word == "NULL" ? Json() : Json(word == "TRUE");
    }

private:
    Json object(int depth, bool keys_are_names) {
        Json members = Json::object();
        while (!take('}')) {
            if (!take('"')) fail("a key in quotes or '}'");
            const std::string key = keys_are_names ? string() : in_capitals(string());
            if (!take(':')) fail("':'");
            members[key] = value(depth + 1, key == "IMPORTED" || key == "PERSISTENT_BUFFERS");
            pass_commas('}');
        }
        return members;
    }

    Json array(int depth) {
        Json items = Json::array();
        while (!take(']')) {
            items.push_back(value(depth + 1, false));
            pass_commas(']');
        }
        return items;
    }

    std::string string() {
        const std::size_t begin = at_;
        bool plain = true;
        for (; at_ < text_.size() && text_[at_] != '"'; ++at_) {
            if (text_[at_] != '\\') continue;
            plain = false;
            ++at_;
        }
        if (at_ >= text_.size()) {
            at_ = begin - 1;
            fail("a string that ends");
        }
        std::string raw(text_.substr(begin, at_++ - begin));
        std::ranges::replace_if(
            raw, [](unsigned char c) { return c < ' '; }, ' ');
        if (plain) return raw;
        // A Windows path has backslashes that escape nothing.
        const Json unescaped = Json::parse('"' + raw + '"', nullptr, false);
        return unescaped.is_string() ? unescaped.get<std::string>() : raw;
    }

    void pass_commas(char closing) {
        bool parted = false;
        while (take(',')) {
            parted = true;
        }
        if (!parted && !text_.substr(at_).starts_with(closing)) {
            fail(fmt::format("',' or '{}'", closing));
        }
    }

    /// Passes white space, and `expected` if that comes next.
    bool take(char expected) {
        while (at_ < text_.size()) {
            if (text_.substr(at_).starts_with("//")) {
                at_ = std::min(text_.find('\n', at_), text_.size());
            } else if (text_.substr(at_).starts_with("\xC2\xA0")) {
                at_ += 2;
            } else if (static_cast<unsigned char>(text_[at_]) <= ' ') {
                ++at_;
            } else {
                break;
            }
        }
        if (at_ == text_.size() || text_[at_] != expected) return false;
        ++at_;
        return true;
    }

    [[noreturn]] void fail(std::string_view expected) const {
        const std::string_view rest = text_.substr(at_, 30);
        const auto lines = std::ranges::count(text_.substr(0, at_), '\n');
        throw HeaderSyntax(
            first_line_ + static_cast<int>(lines),
            fmt::format("the ISF header is not valid JSON: expected {}, but found {}", expected,
                        rest.empty() ? "its end" : quote(rest.substr(0, rest.find('\n')))));
    }

    std::string_view text_;
    int first_line_;
    std::size_t at_ = 0;
};

}  // namespace

Json parse_header_json(std::string_view text, int line) {
    return HeaderParser(text, line).value(0, false);
}

std::optional<double> loose_number(const Json* json) {
    if (!json) return {};
    if (json->is_number()) return json->get<double>();
    if (json->is_boolean()) return json->get<bool>() ? 1 : 0;
    if (json->is_string()) return whole_text_as_number(json->get_ref<const std::string&>());
    return {};
}

bool loose_bool(const Json* json) {
    const std::string text = in_capitals(loose_text(json));
    return text == "TRUE" || text == "YES" || loose_number(json).value_or(0) > 0;
}

std::string loose_text(const Json* json) {
    if (json && json->is_number()) return print_json(*json);
    return json && json->is_string() ? json->get<std::string>() : std::string();
}

std::string in_capitals(std::string text) {
    for (char& c : text) {
        if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
    }
    return text;
}

}  // namespace vitrine
