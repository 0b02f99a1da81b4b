#include <cstdio>
#include <sstream>

#include "catch.hpp"
#include "loaders/shader/translate.hpp"

using namespace vitrine;

namespace {

struct Counted {
    int source = 0;
    int line = 0;
    int largest_directive = 0;
};

/// Counts lines as GLSL 3.30 says, up to the one that holds `word`.
Counted count_to(const std::string& glsl, const std::string& word) {
    Counted at;
    std::istringstream lines(glsl);
    for (std::string text; std::getline(lines, text) && text.find(word) == std::string::npos;) {
        if (std::sscanf(text.c_str(), "#line %d %d", &at.line, &at.source) < 1) {
            ++at.line;
        } else {
            at.largest_directive = std::max(at.largest_directive, at.line);
        }
    }
    return at;
}

}  // namespace

TEST_CASE("#line numbers fit in 16 bits, and each driver's message finds its line") {
    const int directives = GENERATE(0, 30'000);
    EffectFiles files{.path = "long.fs", .bytes = "/*{}*/\n"};
    for (int count = 0; count < directives; ++count)
        files.bytes += "#undef A\n";
    files.bytes += "void main() {\nnonsense;\n}";
    const ShaderDeclaration shader = declare_shader(files);
    const Translation translation(files, shader);

    const Counted at = count_to(translation.fragment(0), "nonsense");
    CHECK(at.largest_directive < 65'536);
    const std::string source = std::to_string(at.source);
    const std::string line = std::to_string(at.line);
    const std::string expected = "long.fs:" + std::to_string(directives + 3) + ": no";
    const SourceNames& names = translation.names();
    CHECK(names.translate(source + ":" + line + "(1): no") == expected);
    CHECK(names.translate(source + "(" + line + ") : no") == expected);
    CHECK(names.translate("ERROR: " + source + ":" + line + ": no") == expected);
    CHECK_THAT(names.translate("0:" + line + "(1): no"), ContainsSubstring(expected));
}
