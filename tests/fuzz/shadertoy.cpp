// A Shadertoy export, from its JSON to the GLSL of each tab.

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>

#include "base/problem.hpp"
#include "expect.hpp"
#include "loaders/shader/translate.hpp"
#include "show/wire.hpp"

namespace vitrine {
namespace {

bool has_source(const ShaderDeclaration& shader, const Channel& channel) {
    return channel.image.empty() || shader.info.param(channel.image) ||
           std::ranges::count(shader.buffers, channel.image, &BufferSpec::name) == 1 ||
           std::ranges::count(shader.audio, channel.image, &AudioInput::name) == 1;
}

void read_export(const EffectFiles& files) {
    const ShaderDeclaration shader = declare_shader(files);
    expect(shader.inputs.size() == shader.info.params.size(), "each parameter has its input");
    expect(shader.buffers.size() <= 4 && shader.passes.back().buffer < 0,
           "at most four buffers come before the picture");
    try {
        effect_from_wire(parse_json(print_json(to_wire(shader.info))));
    } catch (const Problem& problem) {
        expect(false, problem.what());
    }
    for (std::size_t number = 0; number < shader.passes.size(); ++number) {
        const PassSpec& pass = shader.passes[number];
        expect(pass.buffer < std::ssize(shader.buffers), "a pass has its buffer");
        for (const Channel& channel : pass.channels) {
            expect(has_source(shader, channel), "a channel reads something that exists");
        }
        expect(!Translation(files, shader, false, number).fragment(number).empty(),
               "a tab has code");
    }
}

}  // namespace
}  // namespace vitrine

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        vitrine::read_export(
            {.path = "/effects/fuzz.json", .bytes = {reinterpret_cast<const char*>(data), size}});
    } catch (const vitrine::Problem&) {
        // Any other exception would end the process that reads the file.
    }
    return 0;
}
