#include "text/bounded_text.hpp"

#include <glib.h>
#include <vitrine/text.h>

#include <cstring>

#include "text/owned.hpp"

namespace vitrine {
namespace {

/// The limit of Unicode's stream-safe format. The cost of a heap of accents grows with its square.
constexpr int max_marks_in_a_row = 30;

bool takes_no_room(gunichar character) {
    return g_unichar_ismark(character) || g_unichar_iszerowidth(character) ||
           g_unichar_type(character) == G_UNICODE_FORMAT;
}

bool breaks_line(gunichar character) {
    const GUnicodeBreakType type = g_unichar_break_type(character);
    return type == G_UNICODE_BREAK_MANDATORY || type == G_UNICODE_BREAK_CARRIAGE_RETURN ||
           type == G_UNICODE_BREAK_LINE_FEED || type == G_UNICODE_BREAK_NEXT_LINE;
}

}  // namespace

BoundedText bound_text(const char* text, bool one_line) {
    std::size_t length = strnlen(text, VITRINE_TEXT_MAX_BYTES);
    BoundedText bounded{.cut = text[length] != '\0'};
    while (length > 0 && (text[length] & 0xC0) == 0x80) {
        --length;
    }
    const Owned<char, g_free> valid(g_utf8_make_valid(text, static_cast<gssize>(length)));
    int paragraphs = 1;
    int marks = 0;
    for (const char* at = valid.get(); *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        marks = takes_no_room(character) ? marks + 1 : 0;
        if (marks > max_marks_in_a_row || (at[0] == '\r' && at[1] == '\n')) continue;
        if (one_line && (breaks_line(character) || character == '\t')) {
            bounded.utf8 += ' ';
        } else if (breaks_line(character) && ++paragraphs > VITRINE_TEXT_MAX_PARAGRAPHS) {
            bounded.cut = true;
            break;
        } else {
            bounded.utf8.append(at, g_utf8_next_char(at) - at);
        }
    }
    return bounded;
}

}  // namespace vitrine
