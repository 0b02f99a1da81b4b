#include "loaders/shader/declaration.hpp"

#include <algorithm>

#include "base/problem.hpp"
#include "loaders/shader/isf_header.hpp"
#include "loaders/shader/plain_shader.hpp"

namespace vitrine {
namespace {

ShaderDeclaration declare_isf_shader(const EffectFiles& files, const IsfHeader& header) {
    ShaderDeclaration shader = read_isf_header(header, files.path);
    // A word in a comment counts too, which at worst costs a needless clearing or warming up.
    const auto mentions = [&](std::string_view word) {
        bool found = files.bytes.find(word) != std::string::npos;
        for (const auto& [path, bytes] : files.companions) {
            found = found || bytes.find(word) != std::string::npos;
        }
        return found;
    };
    shader.madmapper = mentions("MM_SHADER_");
    shader.info.stateful = mentions("FRAMEINDEX");
    shader.info.covers = !mentions("discard") && !mentions("gl_Position");
    return shader;
}

bool tests_for_early_time(std::string_view text) {
    const GlslTokens tokens = tokenize(text);
    for (std::size_t at = 0; at + 3 < tokens.size(); ++at) {
        if (!is_among(tokens[at].text, "TIME u_time") || !is_among(tokens[at + 1].text, "< ="))
            continue;
        const Token& limit = tokens[at + (tokens[at + 2] == "=" ? 3 : 2)];
        if (limit.kind == Token::Kind::Number) return true;
    }
    return false;
}

}  // namespace

ShaderDeclaration declare_shader(const EffectFiles& files) {
    const std::optional<IsfHeader> header = find_isf_header(files.bytes);
    try {
        ShaderDeclaration shader =
            header ? declare_isf_shader(files, *header) : declare_plain_shader(files);
        const std::string file = files.path.substr(files.path.rfind('/') + 1);
        shader.info.id = file.substr(0, file.rfind('.'));
        // "Bad TV" and "VHS" are names as they stand.
        if (shader.info.id.find(' ') != std::string::npos) shader.info.name = shader.info.id;
        if (std::ranges::any_of(shader.buffers, &BufferSpec::persistent)) {
            shader.info.stateful = true;
            shader.seeds_by_time = tests_for_early_time(files.bytes);
        }
        complete(shader.info);
        return shader;
    } catch (const HeaderSyntax& problem) {
        throw Problem(problem.cause(),
                      files.path + ":" + std::to_string(problem.line()) + ": " + problem.what());
    } catch (const Problem& problem) {
        const std::string line = header ? ":" + std::to_string(header->line) : "";
        throw Problem(problem.cause(), files.path + line + ": " + problem.what());
    }
}

std::array<std::string, 3> vertex_shader_paths(const std::string& path) {
    const std::string stem = path.substr(0, path.rfind('.'));
    return {stem + ".vs", stem + ".VS", stem + ".vert"};
}

}  // namespace vitrine
