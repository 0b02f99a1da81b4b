#include "loaders/shader/shadertoy_export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "loaders/shader/credits.hpp"
#include "loaders/shader/header_json.hpp"
#include "loaders/shader/outline.hpp"
#include "loaders/shader/shadertoy_inputs.hpp"
#include "loaders/shader/tokens.hpp"
#include "store/shader_files.hpp"

namespace vitrine {
namespace {

constexpr std::size_t longest_title = 100;
constexpr std::size_t longest_description = 600;
constexpr std::size_t texture_units = 16;  ///< all that OpenGL 3.3 promises
constexpr std::string_view site_license = "CC BY-NC-SA 3.0, Shadertoy's default";

struct Tab {
    std::string name;
    std::string code;
    const Json* json = nullptr;
    int letter = -1;  ///< of a buffer, from 0 for A
};

struct Tabs {
    std::vector<Tab> common;
    std::vector<Tab> drawn;  ///< the buffers as they are listed, which the site follows, then Image
    bool has_sound = false;
};

/// The API wraps a shader in "Shader", the page in a list, and its backup in "shaders".
const Json& shader_in(const Json& document) {
    const Json* json = &document;
    for (const char* key : {"Shader", "shaders"}) {
        if (const Json* inner = json->is_object() ? member(*json, key) : nullptr) json = inner;
    }
    if (json->is_array() && json->size() > 1) {
        throw Problem(
            Cause::WrongValue,
            fmt::format("it holds {} shaders; save each as a file of its own", json->size()));
    }
    if (json->is_array() && !json->empty()) json = &json->front();
    if (json->is_object() && json->contains("renderpass")) return *json;
    const Json* error = json->is_object() ? member(*json, "Error") : nullptr;
    throw Problem(Cause::WrongValue,
                  error ? "it holds no shader, only Shadertoy's answer " + excerpt(*error)
                        : "it is not a Shadertoy export: it has no \"renderpass\"");
}

/// In GLSL ES 3.00 a backslash carries a // comment on to the next line, which this marks as one.
std::string with_continued_comments(std::string_view code) {
    std::string text;
    for (std::size_t at = 0; at < code.size();) {
        const std::string_view rest = code.substr(at);
        std::string_view piece = rest.substr(0, rest.find('/', 1));
        if (rest.starts_with("/*")) {
            piece = rest.substr(0, std::min(rest.find("*/", 2), rest.size()) + 2);
        } else if (rest.starts_with("//")) {
            for (std::string_view more = rest;; text += "//") {
                piece = more.substr(0, std::min(more.find('\n'), more.size()) + 1);
                if (!piece.ends_with("\\\n") && !piece.ends_with("\\\r\n")) break;
                text += piece;
                at += piece.size();
                more.remove_prefix(piece.size());
            }
        }
        text += piece;
        at += piece.size();
    }
    return text;
}

/// Older exports say "Buf A", and some have no names at all.
void name_buffer(Tab& tab, const std::string& given, std::size_t count) {
    const Json* outputs = member(*tab.json, "outputs");
    if (outputs && outputs->is_array() && !outputs->empty())
        tab.letter = buffer_letter(outputs->front());
    const bool lettered = given.starts_with("Buf") && given.back() >= 'A' && given.back() <= 'D';
    if (tab.letter < 0) tab.letter = lettered ? given.back() - 'A' : static_cast<int>(count % 4);
    const char letter = static_cast<char>('A' + tab.letter);
    tab.name = given == fmt::format("Buf {}", letter) ? given : fmt::format("Buffer {}", letter);
}

Tabs read_tabs(const Json& passes) {
    if (!passes.is_array()) refuse("renderpass", "a list of tabs", passes);
    if (passes.size() > max_passes) {
        throw Problem(Cause::TooLarge,
                      fmt::format("it has {} tabs; the limit is {}", passes.size(), max_passes));
    }
    Tabs tabs;
    std::optional<Tab> image;
    for (const Json& pass : passes) {
        if (!pass.is_object()) refuse("each entry of renderpass", "an object", pass);
        const std::string& type = read_string(required(pass, "each tab", "type"), "a tab's type");
        const std::string given = loose_text(member(pass, "name"));
        Tab tab{.code = with_continued_comments(
                    read_string(required(pass, "each tab", "code"), "a tab's code")),
                .json = &pass};
        if (type == "image") {
            if (image) throw Problem(Cause::WrongValue, "it has two Image tabs");
            tab.name = "Image";
            image = std::move(tab);
        } else if (type == "common") {
            tab.name = "Common";
            tabs.common = {std::move(tab)};
        } else if (type == "buffer") {
            name_buffer(tab, given, tabs.drawn.size());
            tabs.drawn.push_back(std::move(tab));
        } else if (type == "sound") {
            tabs.has_sound = true;
        } else if (type == "cubemap") {
            throw Problem(Cause::WrongValue,
                          fmt::format("it has the Cubemap tab {}, and Vitrine draws only Image, "
                                      "Common and Buffer tabs",
                                      quote(given.empty() ? "Cube A" : given)));
        } else {
            refuse("a tab's type", "image, common, buffer or sound", type);
        }
    }
    if (!image) throw Problem(Cause::WrongValue, "it has no Image tab");
    tabs.drawn.push_back(std::move(*image));
    return tabs;
}

std::string without_markup(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view tag = text.substr(at, text[at] == '[' ? 500 : 0);
        const std::size_t close = tag.find(']');
        if (close != std::string_view::npos &&
            is_among(tag.substr(1, tag.find_first_of("=]") - 1),
                     "url /url b /b i /i u /u code /code img /img video /video")) {
            at += close;
        } else {
            plain += text[at];
        }
    }
    return plain;
}

void describe_export(const Json& json, const Tabs& tabs, EffectInfo& info) {
    if (const Json* about = member(json, "info"); about && about->is_object()) {
        info.name = one_line(loose_text(member(*about, "name")), longest_title);
        info.author = one_line(loose_text(member(*about, "username")), longest_title);
        info.description = one_line(without_markup(loose_text(member(*about, "description"))),
                                    longest_description);
    }
    info.categories = {"Shadertoy"};
    bool mentioned = false;
    read_credits(tabs.drawn.back().code, info);
    for (const std::vector<Tab>* some : {&tabs.common, &tabs.drawn}) {
        for (const Tab& tab : *some) {
            read_credits(tab.code, info);
            mentioned = mentioned || mentions_license(tab.code);
        }
    }
    if (info.license.empty())
        info.license =
            fmt::format("{}{}", site_license, mentioned ? ", unless its code says otherwise" : "");
    if (tabs.has_sound) info.notices.emplace_back("Its Sound tab is not played.");
}

void note_words(const std::vector<Tab>& tabs, EffectInfo& info) {
    for (const Tab& tab : tabs) {
        Lexer lexer(tab.code);
        while (const std::optional<Token> token = lexer.next()) {
            if (!token->is_word()) continue;
            info.uses_pointer |= *token == "iMouse";
            info.stateful |= *token == "iFrame";
            info.covers &= *token != "discard";
        }
    }
}

/// On the site nothing sets a sampler that the code declares, so it reads texture unit 0. Authors
/// use that to reach iChannel0 from Common.
void connect_own_samplers(PassSpec& pass) {
    const Channel first = pass.channels.front();
    for (const PassText& text : pass.texts) {
        GlslTokens tokens = tokenize(text.code);
        Code code(tokens);
        for (const Variable& variable : find_variables(code)) {
            if (variable.storage != "uniform" || variable.type != first.glsl_type ||
                variable.array || code[variable.at].conditions > 0 ||
                variable.name.starts_with("iChannel")) {
                continue;
            }
            if (pass.channels.size() == texture_units) return;
            pass.channels.emplace_back(first).name = variable.name;
        }
    }
}

}  // namespace

bool is_export(const EffectFiles& files) {
    const std::size_t first = files.bytes.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    return is_export_path(files.path) ||
           (first != std::string::npos &&
            (files.bytes[first] == '{' || files.bytes[first] == '[') &&
            files.bytes.find("\"renderpass\"") != std::string::npos);
}

ShaderDeclaration declare_export(const EffectFiles& files) {
    const Json document = parse_json(files.bytes);
    const Json& json = shader_in(document);
    const Tabs tabs = read_tabs(json.at("renderpass"));

    ShaderDeclaration shader{.dialect = Dialect::Shadertoy, .exported = true, .opaque = true};
    shader.info.covers = true;
    note_words(tabs.common, shader.info);
    note_words(tabs.drawn, shader.info);
    for (const Tab& tab : tabs.drawn) {
        PassSpec& pass = shader.passes.emplace_back();
        for (const Tab& common : tabs.common) {
            pass.texts.push_back({tab_place(files.path, common.name), common.code});
        }
        pass.texts.push_back({tab_place(files.path, tab.name), tab.code});
        if (tab.letter < 0) continue;
        const std::string name = buffer_name(tab.letter);
        pass.buffer = static_cast<int>(std::ranges::find(shader.buffers, name, &BufferSpec::name) -
                                       shader.buffers.begin());
        if (pass.buffer == std::ssize(shader.buffers))
            shader.buffers.push_back({.name = name, .persistent = true, .floating = true});
    }
    // Image comes first, so that its pictures get the plain names.
    ExportInputs inputs(shader);
    for (std::size_t turn = 0; turn < tabs.drawn.size(); ++turn) {
        const std::size_t pass = (turn + tabs.drawn.size() - 1) % tabs.drawn.size();
        inputs.connect(member(*tabs.drawn[pass].json, "inputs"), shader.passes[pass]);
        connect_own_samplers(shader.passes[pass]);
    }
    describe_export(json, tabs, shader.info);
    return shader;
}

}  // namespace vitrine
