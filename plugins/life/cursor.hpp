#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>

namespace life {

/// A place in a text. It ignores letter case, and can say where the text went wrong.
class Cursor {
public:
    explicit Cursor(std::string_view text) : text_(text) {
        if (text_.starts_with(byte_order_mark)) text_.remove_prefix(byte_order_mark.size());
    }

    bool at_end() const { return at_ == text_.size(); }
    bool at_line_end() const { return at_end() || peek() == '\n' || peek() == '\r'; }
    bool at_digit() const { return peek() >= '0' && peek() <= '9'; }
    bool after_space() const { return at_ > 0 && text_[at_ - 1] == ' '; }

    /// In lower case; NUL at the end.
    char peek() const { return at_end() ? '\0' : lower(text_[at_]); }
    char as_written() const { return at_end() ? '\0' : text_[at_]; }
    void advance() { at_ = std::min(at_ + 1, text_.size()); }

    /// Moves past `word`, given in lower case, if it comes next.
    bool take(std::string_view word) {
        const std::string_view next = text_.substr(at_, word.size());
        if (!std::equal(word.begin(), word.end(), next.begin(), next.end(),
                        [](char wanted, char found) { return wanted == lower(found); })) {
            return false;
        }
        at_ += word.size();
        return true;
    }

    /// Stays on the line. Text copied from a web page often has no-break spaces.
    void skip_spaces() {
        while (take(" ") || take("\t") || take("\xC2\xA0")) {
        }
    }

    void skip_spaces_and_line_ends() {
        do {
            skip_spaces();
        } while (take("\n") || take("\r"));
    }

    void skip_line_end() {
        if (!take("\r\n")) advance();
    }

    void skip_rest_of_line() {
        while (!at_line_end()) {
            advance();
        }
    }

    [[noreturn]] void fail(const std::string& why) const {
        int line = 1;
        int column = 1;
        for (std::size_t i = 0; i < at_; ++i) {
            if (text_[i] == '\n' || (text_[i] == '\r' && !text_.substr(i).starts_with("\r\n"))) {
                ++line;
                column = 1;
            } else if ((text_[i] & 0xC0) != 0x80) {  // not the tail of a UTF-8 character
                ++column;
            }
        }
        throw std::invalid_argument("line " + std::to_string(line) + ", column " +
                                    std::to_string(column) + ": " + why);
    }

    [[noreturn]] void expected(const std::string& what) const {
        fail("expected " + what + ", but found " + found());
    }

private:
    static constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

    static char lower(char c) {
        return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }

    std::string found() const {
        if (at_line_end()) return at_end() ? "the end of the text" : "the end of the line";
        if (peek() < ' ' || peek() > '~') return "a character that is not printable ASCII";
        return {'\'', text_[at_], '\''};
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

}  // namespace life
