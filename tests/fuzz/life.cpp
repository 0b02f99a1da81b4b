// Any text, as a rule and as a pattern.

#include <cstdint>
#include <stdexcept>

#include "expect.hpp"
#include "notation.hpp"

namespace {

void check(const life::Rule& rule) {
    expect((rule.born | rule.survives) < 1U << 9, "a cell has at most eight neighbours");
}

void check(const std::optional<life::Pattern>& pattern) {
    if (!pattern) return;
    for (const int side : {pattern->width, pattern->height}) {
        expect(side >= 0 && side <= life::max_pattern_side, "a pattern keeps to the limit");
    }
    for (const life::Run& run : pattern->runs) {
        expect(run.x >= 0 && run.length > 0 && run.x + run.length <= pattern->width && run.y >= 0 &&
                   run.y < pattern->height,
               "every run lies inside its pattern");
    }
    if (pattern->rule) check(*pattern->rule);
}

void read_with(auto parse, std::string_view text) {
    try {
        check(parse(text));
    } catch (const std::invalid_argument& refusal) {
        expect(std::string_view(refusal.what()).starts_with("line "), "a refusal says where");
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    read_with(life::parse_rule, text);
    read_with(life::parse_pattern, text);
    return 0;
}
