// A shader file, from its header to the GLSL that a driver would be given. A NUL starts its vertex
// shader, and a second one a file that either may include as "a.glsl".

#include <cstdint>
#include <nlohmann/json.hpp>

#include "base/problem.hpp"
#include "expect.hpp"
#include "loaders/shader/size_expression.hpp"
#include "loaders/shader/translate.hpp"
#include "show/wire.hpp"

namespace vitrine {
namespace {

EffectFiles files_of(std::string_view rest) {
    const auto take = [&rest] {
        const std::string_view part = rest.substr(0, rest.find('\0'));
        rest.remove_prefix(std::min(part.size() + 1, rest.size()));
        return std::string(part);
    };
    EffectFiles files{.path = "/effects/fuzz.fs", .bytes = take()};
    for (const char* path : {"/effects/fuzz.vs", "/effects/a.glsl"}) {
        if (!rest.empty()) files.companions[path] = take();
    }
    return files;
}

void measure_buffers(const ShaderDeclaration& shader) {
    SizeExpression::Variables variables{{"WIDTH", 640}, {"HEIGHT", 360}};
    for (const ParamSpec& param : shader.info.params) {
        variables.emplace(param.id, 0);
    }
    for (const BufferSpec& buffer : shader.buffers) {
        for (const std::string& side : {buffer.width, buffer.height}) {
            expect(side.empty() || SizeExpression(side, variables, "a side").pixels() >= 1,
                   "a buffer has pixels");
        }
    }
}

void translate(const EffectFiles& files) {
    const ShaderDeclaration shader = declare_shader(files);
    expect(shader.inputs.size() == shader.info.params.size(), "each parameter has its uniform");
    try {
        effect_from_wire(parse_json(print_json(to_wire(shader.info))));
    } catch (const Problem& problem) {
        expect(false, problem.what());
    }

    const Translation first(files, shader);
    for (std::size_t pass = 0; pass < shader.passes.size(); ++pass) {
        const Translation translation =
            first.serves(pass) ? first : Translation(files, shader, false, pass);
        expect(shader.passes[pass].buffer < std::ssize(shader.buffers), "a pass has its buffer");
        expect(!translation.vertex(pass).empty() && !translation.fragment(pass).empty(),
               "a pass has both stages");
    }
    first.in_own_words(files.bytes.substr(0, 200));
    measure_buffers(shader);
}

}  // namespace
}  // namespace vitrine

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        vitrine::translate(vitrine::files_of({reinterpret_cast<const char*>(data), size}));
    } catch (const vitrine::Problem&) {
        // Any other exception would end the process that reads the file.
    }
    return 0;
}
