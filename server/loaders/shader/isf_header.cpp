#include "loaders/shader/isf_header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "loaders/shader/credits.hpp"
#include "loaders/shader/source.hpp"

namespace vitrine {
namespace {

void check_count(std::size_t count, std::size_t limit, std::string_view what) {
    if (count > limit) {
        throw Problem(Cause::TooLarge,
                      fmt::format("it has {} {}; the limit is {}", count, what, limit));
    }
}

/// The objects in the list at `key`, which may be absent.
std::vector<const Json*> listed_objects(const Json& header, const char* key) {
    std::vector<const Json*> objects;
    const Json* list = member(header, key);
    if (!list || list->empty()) return objects;
    if (!list->is_array()) refuse(key, "a list", *list);
    for (const Json& item : *list) {
        if (!item.is_object()) refuse(fmt::format("each entry of {}", key), "an object", item);
        objects.push_back(&item);
    }
    return objects;
}

/// Calls `add` with each name and description, from an object by name or from a list.
template <typename Add>
void for_each_named(const Json& header, const char* key, std::size_t limit, Add add) {
    const Json* entries = member(header, key);
    if (!entries || !entries->is_structured()) return;
    check_count(entries->size(), limit, fmt::format("entries in {}", key));
    for (const auto& entry : entries->items()) {
        const Json& value = entry.value();
        add(entries->is_object() ? entry.key()
                                 : loose_text(value.is_object() ? member(value, "NAME") : &value),
            value);
    }
}

int describe_buffer(const std::string& name, const Json& json, ShaderDeclaration& shader) {
    auto buffer = std::ranges::find(shader.buffers, name, &BufferSpec::name);
    if (buffer == shader.buffers.end()) buffer = shader.buffers.insert(buffer, {.name = name});
    buffer->persistent |= loose_bool(member(json, "PERSISTENT"));
    buffer->floating |= loose_bool(member(json, "FLOAT"));
    if (const Json* width = member(json, "WIDTH")) buffer->width = loose_text(width);
    if (const Json* height = member(json, "HEIGHT")) buffer->height = loose_text(height);
    return static_cast<int>(buffer - shader.buffers.begin());
}

void read_passes(const Json& header, ShaderDeclaration& shader) {
    for_each_named(header, "PERSISTENT_BUFFERS", max_passes,
                   [&](const std::string& name, const Json& json) {
                       if (name.empty()) return;
                       const int index = describe_buffer(name, json, shader);
                       shader.buffers[index].persistent = true;
                   });
    const std::vector<const Json*> passes = listed_objects(header, "PASSES");
    check_count(passes.size(), max_passes, "passes");
    for (const Json* pass : passes) {
        const std::string target = loose_text(member(*pass, "TARGET"));
        shader.passes.push_back({target.empty() ? -1 : describe_buffer(target, *pass, shader)});
    }
    if (shader.passes.empty()) shader.passes.emplace_back();
}

void read_imports(const Json& header, const std::string& path, ShaderDeclaration& shader) {
    for_each_named(header, "IMPORTED", max_imports, [&](const std::string& name, const Json& json) {
        const Json* files = json.is_object() ? member(json, "PATH") : &json;
        // Converters from Shadertoy leave entries that import nothing.
        if (!files || name.empty()) return;
        if (files->is_array() ? files->size() != 6 : !files->is_string()) {
            refuse("the PATH of " + quote(name), "a file's name, or six for a cube map", *files);
        }
        ImportedImage image{.name = name};
        for (const Json& file : *files) {
            image.paths.push_back(path_beside(path, loose_text(&file)));
        }
        image.cube = files->is_array() || in_capitals(loose_text(member(json, "TYPE"))) == "CUBE";
        shader.imports.push_back(std::move(image));
    });
}

void choose_kind(EffectInfo& info) {
    const auto find = [&](std::string_view id, ParamType type) {
        const auto found = std::ranges::find(info.params, id, &ParamSpec::id);
        return found != info.params.end() && found->type == type ? &*found : nullptr;
    };
    ParamSpec* progress = find(transition_progress, ParamType::Float);
    if (progress && find(transition_start, ParamType::Image) &&
        find(transition_end, ParamType::Image)) {
        info.kind = EffectKind::Transition;
        progress->bounded = true;
        progress->min = {0, 0};
        progress->max = {1, 1};
        progress->initial = std::clamp(std::get<double>(progress->initial), 0.0, 1.0);
    } else if (ParamSpec* input = find("inputImage", ParamType::Image)) {
        input->initial = std::string(below_image);
    }
}

}  // namespace

std::optional<IsfHeader> find_isf_header(std::string_view text) {
    Lexer lexer(text);
    while (std::optional<Token> token = lexer.next()) {
        if (token->kind != Token::Kind::Comment) continue;
        std::string& comment = token->text;
        const std::size_t brace = comment.find_first_not_of(" \t\n*");
        if (brace == std::string::npos || comment[brace] != '{') continue;
        // A block of code that was commented out begins with a brace too.
        const std::optional<Token> inside =
            Lexer(std::string_view(comment).substr(brace + 1)).next();
        if ((inside && is_among(inside->text, "\" }")) ||
            comment.find("\"INPUTS\"") != std::string::npos) {
            std::replace(comment.begin(), comment.begin() + static_cast<long>(brace), '*', ' ');
            return IsfHeader{std::move(comment), token->line};
        }
    }
    return std::nullopt;
}

ShaderDeclaration read_isf_header(const IsfHeader& header, const std::string& path) {
    const Json json = parse_header_json(header.json, header.line);
    ShaderDeclaration shader;
    shader.info.description = loose_text(member(json, "DESCRIPTION"));
    shader.info.author = one_line(loose_text(member(json, "CREDIT")), 200);
    if (const Json* categories = member(json, "CATEGORIES")) {
        for (const Json& category : *categories) {
            const std::string name = loose_text(&category);
            if (!name.empty()) shader.info.categories.push_back(name);
        }
    }
    const std::vector<const Json*> inputs = listed_objects(json, "INPUTS");
    check_count(inputs.size(), max_params, "inputs");
    for (const Json* input : inputs) {
        add_isf_input(*input, shader);
    }
    choose_kind(shader.info);
    read_passes(json, shader);
    read_imports(json, path, shader);
    return shader;
}

}  // namespace vitrine
