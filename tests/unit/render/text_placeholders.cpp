#include "catch.hpp"
#include "plugin_with_signals.hpp"

using namespace vitrine;

TEST_CASE("text shows signals in formats that mean what they do in Python") {
    PluginWithSignals text("text");
    const double now = text.signals.instant;
    text.signals.numbers = {{"a.b-c_1", {{now, 1234567.891}}},
                            {"third", {{now, 0.1 + 0.2}}},
                            {"cold", {{now, -0.04}}},
                            {"count", {{now, 42}}}};
    text.signals.texts = {{"song", "{count} {{ %s"}};
    const auto drawn = [&](const std::string& written) {
        text.params["text"] = written;
        return text.draw(400, 40);
    };
    // The expected texts have their braces doubled.
    for (const auto& [written, shown] : std::vector<std::pair<std::string, std::string>>{
             {"{count} {third} {a.b-c_1}", "42 0.3 1234567.891"},
             {"{a.b-c_1:,.2f} {a.b-c_1:.2e} {a.b-c_1:.3g}", "1,234,567.89 1.23e+06 1.23e+06"},
             {"{third:.0%} {count:+.1f} {cold:.2f} {count:f}", "30% +42.0 -0.04 42.000000"},
             {"{cold:.1f}", "0.0"},
             {"{song} {song:.1f}", "{{count}} {{{{ %s {{count}} {{{{ %s"},
             {"{missing} {missing:.1f}", "– –"},
             {"{{count}} {{{count}}}", "{{count}} {{42}}"},
             {"{count:%n} {count:.999f} {count:.-1f}",
              "{{count:%n}} {{count:.999f}} {{count:.-1f}}"},
             {"{count:.f} {count:.1ff}", "{{count:.f}} {{count:.1ff}}"},
         }) {
        INFO(written);
        CHECK(drawn(written).same_as(drawn(shown)));
        CHECK_FALSE(drawn(written).same_as(drawn(shown + "0")));
    }
}
