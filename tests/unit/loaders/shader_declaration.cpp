#include <random>

#include "base/problem.hpp"
#include "catch.hpp"
#include "loaders/shader/declaration.hpp"
#include "loaders/shader/translate.hpp"

using namespace vitrine;

namespace {

EffectInfo declared(const std::string& text, const std::string& path = "/fx/test.fs") {
    return declare_shader({.path = path, .bytes = text}).info;
}

EffectInfo with_inputs(const std::string& inputs) {
    return declared("/*{\"INPUTS\": [" + inputs + "]}*/");
}

ParamSpec input_with(const std::string& keys) {
    return with_inputs("{\"NAME\": \"a\", " + keys + "}").params.at(0);
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

}  // namespace

TEST_CASE("a shader's id is its file's name without the last extension") {
    CHECK(declared("/*{}*/", "/a.b/Bad TV v1.2.FS").id == "Bad TV v1.2");
    CHECK(declared("/*{}*/", "/a.b/Bad TV v1.2.FS").name == "Bad TV v1.2");
}

TEST_CASE("the header gives the description and the categories") {
    const EffectInfo info = declared(
        "/**\n{ // mine\n\"description\": \"Two\nlines \\u00e9\", \"CATEGORIES\": "
        "[\"Blur\",,],}\n**/");
    CHECK(info.description == "Two lines \xC3\xA9");
    CHECK(info.categories == std::vector<std::string>{"Blur"});
}

TEST_CASE("the names of a shader's inputs decide its kind") {
    const std::string input = R"({"NAME": "inputImage", "TYPE": "image"},)";
    const std::string ends =
        R"({"NAME": "startImage", "TYPE": "image"}, {"NAME": "endImage", "TYPE": "image"},)";
    CHECK(with_inputs(ends).kind == EffectKind::Generator);
    CHECK(with_inputs(input).kind == EffectKind::Filter);
    CHECK(with_inputs(input).params[0].initial == Value(std::string("@below")));
    CHECK(with_inputs(input + ends + R"({"NAME": "progress", "TYPE": "float"})").kind ==
          EffectKind::Transition);
}

TEST_CASE("a bool's default may be a number or a text") {
    for (const char* yes : {"true", "1", "1.0", "\"1\"", "\"true\"", "TRUE"}) {
        CHECK(input_with(std::string(R"("TYPE": "bool", "DEFAULT": )") + yes).initial ==
              Value(true));
    }
    for (const char* no : {"false", "0", "0.0", "\"0\"", "\"false\"", "null"}) {
        CHECK(input_with(std::string(R"("TYPE": "bool", "DEFAULT": )") + no).initial ==
              Value(false));
    }
}

TEST_CASE("a range grows to hold its default, and may be given backwards") {
    const ParamSpec param = input_with(R"("TYPE": "float", "DEFAULT": -.5, "MIN": 4., "MAX": +01)");
    CHECK(param.initial == Value(-0.5));
    CHECK(param.min[0] == -0.5);
    CHECK(param.max[0] == 4);
    CHECK(input_with(R"("TYPE": "float", "MIN": 2, "MAX": 4)").initial == Value(3.0));
}

TEST_CASE("a number or a point with no range to speak of takes any value") {
    CHECK(input_with(R"("TYPE": "float", "MIN": 0, "MAX": 1)").bounded);
    CHECK_FALSE(input_with(R"("TYPE": "float", "DEFAULT": 7)").bounded);
    CHECK_FALSE(input_with(R"("TYPE": "float", "MAX": 7)").bounded);
    CHECK_FALSE(input_with(R"("TYPE": "float", "MIN": 7, "MAX": 7)").bounded);
    const ParamSpec point = input_with(R"("TYPE": "point2D", "DEFAULT": [320, 240])");
    CHECK_FALSE(point.bounded);
    CHECK(point.initial == Value(Numbers{320, 240}));
}

TEST_CASE("a menu keeps each number once, and gains a default that it lacks") {
    const ParamSpec menu = input_with(
        R"("TYPE": "long", "VALUES": [2, "4", 2], "LABELS": ["Two", "Four", "Again"], "DEFAULT": 9)");
    CHECK(menu.options == std::vector<ChoiceOption>{{"2", "Two"}, {"4", "Four"}, {"9", "9"}});
    CHECK(menu.initial == Value(std::string("9")));
    CHECK(input_with(R"("TYPE": "long", "VALUES": [)" + repeated("1,", 300) + "]").type ==
          ParamType::Int);
}

TEST_CASE("of two inputs with one name, the first counts") {
    const EffectInfo info =
        with_inputs(R"({"NAME": "a", "TYPE": "color"}, {"NAME": "a", "TYPE": "float"})");
    REQUIRE(info.params.size() == 1);
    CHECK(info.params[0].type == ParamType::Color);
}

TEST_CASE("a shader says whether it remembers, covers its target and reads the pointer") {
    const std::string habit = "uniform vec2 u_mouse; void main() { ";
    CHECK_FALSE(declared("/*{}*/").stateful);
    CHECK(declared("/*{}*/ FRAMEINDEX").stateful);
    CHECK(declared(R"(/*{"PASSES": [{"TARGET": "a", "PERSISTENT": 1}]}*/)").stateful);
    CHECK(declared(habit + "}").covers);
    CHECK_FALSE(declared(habit + "discard; }").covers);
    CHECK_FALSE(declared(habit + "/* u_mouse */ }").uses_pointer);
    CHECK(declared(habit + "u_mouse; }").uses_pointer);
}

TEST_CASE("what is wrong with a declaration is named") {
    CHECK_THROWS_WITH(input_with(R"("TYPE": "matrix")"), ContainsSubstring("\"matrix\""));
    CHECK_THROWS_WITH(with_inputs(R"({"TYPE": "float"})"), ContainsSubstring("needs \"NAME\""));
    CHECK_THROWS_WITH(declared(""), ContainsSubstring("test.fs: it has no ISF header"));
    CHECK_THROWS_WITH(declared("void main() { RENDERSIZE; }"), ContainsSubstring("no ISF header"));
    CHECK_THROWS_WITH(declared("\xFF\xFE/"), ContainsSubstring("UTF-16"));
    CHECK_THROWS_WITH(declared("/*{\n\"A\": \"open\n}*/"), ContainsSubstring("test.fs:2: "));
    CHECK_THROWS_WITH(declared("/*{\"A\": " + repeated("[", 100'000)),
                      ContainsSubstring("nesting"));
}

TEST_CASE("32 passes are taken, and 33 are not") {
    const auto passes = [](int count) {
        return "/*{\"PASSES\": [" + repeated("{},", count) + "]}*/";
    };
    CHECK_NOTHROW(declared(passes(32)));
    CHECK_THROWS_WITH(declared(passes(33)), ContainsSubstring("33 passes; the limit is 32"));
}

TEST_CASE("a damaged shader is translated or refused, and nothing worse") {
    const std::string code = R"(
        #include "a.glsl"
        #define A(x) texture2D(inputImage, x)
        #version 120
        struct S { float a; }; uniform float u_x, u_y[2]; layout(location = 0) out vec4 o;
        int mod(int a, int b) { for (int i; i < 2; i++) return a; }
        void main() { float mix; o = IMG_PIXEL(b, IMG_SIZE(b)); })";
    const std::string header = R"(/*{"INPUTS": [{"NAME": "mouse", "TYPE": "point2D", "MIN": [0, 0],
        "MAX": [1, 2]}, {"NAME": "m", "TYPE": "long", "VALUES": [1, 2], "LABELS": ["a\n"]}],
        "PASSES": [{"TARGET": "b", "WIDTH": 2}], "IMPORTED": {"i": {"PATH": "i.png"}}}*/)";
    std::mt19937 random(6);
    int translated = 0;
    int refused = 0;
    for (int round = 0; round < 3000; ++round) {
        EffectFiles files{.path = "test.fs", .bytes = round % 2 ? header + code : code};
        std::string& text = files.bytes;
        for (int cut = 0; cut < 3; ++cut) {
            const std::string piece = text.substr(random() % text.size(), random() % 8);
            text.replace(random() % text.size(), random() % 8, piece);
        }
        if (round % 5 == 0) text.resize(random() % text.size());
        try {
            const ShaderDeclaration shader = declare_shader(files);
            translated += Translation(files, shader).fragment(0).starts_with("#version");
        } catch (const Problem&) {
            ++refused;
        }
    }
    CHECK(translated > 500);
    CHECK(refused > 500);
}
