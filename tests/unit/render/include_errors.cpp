#include "catch.hpp"
#include "loaders/glsl.hpp"
#include "render/display/display.hpp"

TEST_CASE("an error in a plugin's shader keeps its file and line across includes") {
    const auto display = vitrine::open_headless();
    const auto compile = [](std::string_view main, std::string_view included) {
        vitrine::compile_program(
            {.files = {{"a", "a.frag", main}, {"b", "b.glsl", included}}, .fragment = "a"});
    };
    CHECK_THROWS_WITH(compile("#include \"b\"", "\nfloat x = nonsense;"),
                      ContainsSubstring("b.glsl:2: "));
    CHECK_THROWS_WITH(compile("\n#include \"b\"\nfloat x = nonsense;", "\n\nint b;"),
                      ContainsSubstring("a.frag:3: "));
    CHECK_THROWS_WITH(compile("#if 0\n#include \"b\"\n#endif\nfloat x = nonsense;", "\n\nint b;"),
                      ContainsSubstring("a.frag:4: "));
}
