#include "loaders/shader/declaration.hpp"

#include <algorithm>

#include "base/problem.hpp"
#include "loaders/shader/credits.hpp"
#include "loaders/shader/isf_header.hpp"
#include "loaders/shader/plain_shader.hpp"
#include "loaders/shader/shadertoy_export.hpp"
#include "store/shader_files.hpp"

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
        if (!is_among(tokens[at].text, "TIME u_time iTime iGlobalTime") ||
            !is_among(tokens[at + 1].text, "< ="))
            continue;
        const Token& limit = tokens[at + (tokens[at + 2] == "=" ? 3 : 2)];
        if (limit.kind == Token::Kind::Number) return true;
    }
    return false;
}

bool seeds_by_time(const EffectFiles& files, const ShaderDeclaration& shader) {
    bool from_own_file = false;
    for (const PassSpec& pass : shader.passes) {
        if (pass.buffer < 0) continue;
        from_own_file |= pass.texts.empty();
        if (std::ranges::any_of(pass.texts, tests_for_early_time, &PassText::code)) return true;
    }
    return from_own_file && tests_for_early_time(files.bytes);
}

bool asks_to_be_opaque(std::string_view text) {
    if (text.find("pragma") == std::string_view::npos) return false;
    const GlslTokens tokens = tokenize(text);
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        if (directive_at(tokens, at) == "pragma" && tokens[at + 2] == "opaque") return true;
    }
    return false;
}

ShaderDeclaration declare_glsl(const EffectFiles& files, const std::optional<IsfHeader>& header) {
    ShaderDeclaration shader =
        header ? declare_isf_shader(files, *header) : declare_plain_shader(files);
    shader.opaque |= asks_to_be_opaque(files.bytes);
    read_credits(files.bytes, shader.info);
    return shader;
}

}  // namespace

ShaderDeclaration declare_shader(const EffectFiles& files) {
    const bool exported = is_export(files);
    const std::optional<IsfHeader> header = exported ? std::nullopt : find_isf_header(files.bytes);
    try {
        ShaderDeclaration shader = exported ? declare_export(files) : declare_glsl(files, header);
        const std::string file = files.path.substr(files.path.rfind('/') + 1);
        shader.info.id = file.substr(0, file.rfind('.'));
        // "Bad TV" and "VHS" are names as they stand.
        if (shader.info.name.empty() && shader.info.id.find(' ') != std::string::npos)
            shader.info.name = shader.info.id;
        if (!files.id.empty()) {
            if (shader.info.name.empty()) shader.info.name = label_from_id(shader.info.id);
            shader.info.id = files.id;
        }
        if (std::ranges::any_of(shader.buffers, &BufferSpec::persistent)) {
            shader.info.stateful = true;
            shader.seeds_by_time = seeds_by_time(files, shader);
        }
        complete(shader.info);
        return shader;
    } catch (const PlacedProblem&) {
        throw;
    } catch (const HeaderSyntax& problem) {
        throw Problem(problem.cause(),
                      files.path + ":" + std::to_string(problem.line()) + ": " + problem.what());
    } catch (const Problem& problem) {
        const std::string line = header ? ":" + std::to_string(header->line) : "";
        throw Problem(problem.cause(), files.path + line + ": " + problem.what());
    }
}

std::vector<std::string> vertex_shader_paths(const std::string& path) {
    std::vector<std::string> paths;
    paths.reserve(vertex_extensions.size());
    for (const std::string_view extension : vertex_extensions) {
        paths.push_back(path.substr(0, path.rfind('.')).append(extension));
    }
    return paths;
}

}  // namespace vitrine
