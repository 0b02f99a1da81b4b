#include "library/shaders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "image/files.hpp"
#include "library/portable_shader.hpp"
#include "store/files.hpp"
#include "store/names.hpp"
#include "store/shader_files.hpp"

namespace vitrine {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_stored_shaders = 4096;
/// More than a loader takes, so that a file that is too long can still be read and cut down.
constexpr std::size_t max_read_shader_bytes = std::size_t{8} << 20;

bool is_vertex_shader(const fs::path& path) {
    return std::ranges::count(vertex_extensions, path.extension().native()) > 0;
}

bool is_shader_file(const std::string& name) {
    return is_shader_path(name) || is_vertex_shader(name);
}

[[noreturn]] void no_such_shader(const std::string& file) {
    throw Problem(Cause::NotFound,
                  fmt::format("there is no shader file {}; GET /shaders lists them", quote(file)));
}

void require_text(std::string_view text) {
    if (text.find('\0') == std::string_view::npos) return;
    throw Problem(Cause::WrongValue, text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")
                                         ? "this file is in UTF-16; save it as UTF-8"
                                         : "a shader is text, and this is a binary file");
}

std::string bytes_of(const FileContent& content) {
    const auto* path = std::get_if<fs::path>(&content);
    return path ? read_picture_file(*path) : std::get<std::string>(content);
}

}  // namespace

void refuse_shader_editing() {
    throw Problem(Cause::Forbidden,
                  "this server runs with --no-editor, so shaders come only from its disk");
}

Shaders::Shaders(DataFolder& folder, Catalog& catalog, bool enabled)
    : folder_(folder), catalog_(catalog), home_(shader_folder(folder.path())), enabled_(enabled) {}

void Shaders::require_enabled() const {
    if (!enabled_) refuse_shader_editing();
}

fs::path Shaders::path_of(const std::string& file) const {
    require_enabled();
    check_name("a shader file", file);
    if (!is_shader_file(file)) {
        throw Problem(Cause::WrongValue,
                      fmt::format("{} cannot be the name of a shader file: it must end in .fs, "
                                  ".isf, .frag, .glsl, .json, .vs or .vert{}",
                                  quote(file),
                                  is_native_path(file) ? ". Plugins are installed on disk" : ""));
    }
    if (!lies_within(home_ / file, home_)) {
        throw Problem(Cause::Conflict,
                      fmt::format("a link leads {} out of {}", quote(file), home_.native()));
    }
    return home_ / file;
}

std::shared_ptr<const EffectEntry> Shaders::shader_effect(const std::string& id) const {
    require_enabled();
    auto effect = catalog_.effect(id);
    if (!is_native_path(effect->path)) return effect;
    throw Problem(Cause::NotFound,
                  fmt::format("{} is a plugin, so there is no shader file to read", quote(id)));
}

std::vector<std::string> Shaders::file_names() const {
    std::vector<std::string> names;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(home_, error)) {
        const std::string name = entry.path().filename();
        if (is_shader_file(name) && is_good_name(name) && entry.is_regular_file(error))
            names.push_back(name);
    }
    return names;
}

Json Shaders::json() const {
    require_enabled();
    std::map<std::string, Json> ids;
    const auto effects = catalog_.effects();
    for (const auto& [id, effect] : *effects) {
        ids[effect->path] = id;
    }
    std::vector<std::string> names = file_names();
    std::ranges::sort(names, name_before);
    Json list = Json::array();
    for (const std::string& name : names) {
        list.push_back({{"file", name}, {"effect", ids[home_ / name]}});
    }
    return list;
}

std::string Shaders::read(const std::string& file) const {
    std::optional<std::string> text = read_file(path_of(file), max_read_shader_bytes);
    if (!text) no_such_shader(file);
    return std::move(*text);
}

std::string Shaders::source_of(const std::string& effect) const {
    std::optional<std::string> text = read_file(shader_effect(effect)->path, max_read_shader_bytes);
    if (!text) throw Problem(Cause::NotFound, fmt::format("the file of {} is gone", quote(effect)));
    return std::move(*text);
}

/// An effect of the same id would hide the new one, or be hidden by it.
void Shaders::require_room_for(const fs::path& path) const {
    const auto effects = catalog_.effects();
    const auto namesake = effects->find(path.stem());
    if (!is_vertex_shader(path) && namesake != effects->end() && namesake->second->path != path) {
        throw Problem(Cause::Conflict,
                      fmt::format("there is an effect {} already, in {}; choose another name",
                                  quote(namesake->first), namesake->second->path));
    }
    if (file_names().size() >= max_stored_shaders) {
        throw Problem(Cause::NoStorage,
                      fmt::format("there may be {} shader files; delete some", max_stored_shaders));
    }
}

/// A vertex shader is compiled with the shader that has its name.
std::shared_ptr<const EffectEntry> Shaders::compile(const fs::path& path) {
    if (!is_vertex_shader(path)) return catalog_.compile(path);
    const auto effects = catalog_.effects();
    const auto owner = effects->find(path.stem());
    if (owner == effects->end() || fs::path(owner->second->path).parent_path() != home_) return {};
    return catalog_.compile(owner->second->path);
}

Shaders::Saved Shaders::put(const std::string& file, std::string_view text) {
    const fs::path path = path_of(file);
    std::unique_lock turn(saving_);
    const bool present = file_stamp(path).has_value();
    require_text(text);
    if (!present) require_room_for(path);
    folder_.writing("shaders", [&] {
        make_folder(home_);
        write_file(path, text);
    });
    turn.unlock();
    return {file, !present, compile(path)};
}

std::string Shaders::free_id(const std::string& original) const {
    std::set<std::string> taken;
    for (const std::string& name : file_names()) {
        taken.insert(fs::path(name).stem());
    }
    const auto effects = catalog_.effects();
    std::string id = original + "-copy";
    for (int number = 2; taken.contains(id) || effects->contains(id); ++number) {
        id = fmt::format("{}-copy-{}", original, number);
    }
    return id;
}

/// All of them or none. One that is here already is shared.
void Shaders::add_files(const FileContents& files) {
    std::vector<fs::path> added;
    try {
        for (const auto& [name, content] : files) {
            const fs::path path = home_ / name;
            const std::string bytes = bytes_of(content);
            const bool here = file_stamp(path).has_value();
            if (!lies_within(path, home_) || (here && read_picture_file(path) != bytes)) {
                throw Problem(Cause::Conflict,
                              fmt::format("it needs the file {}, and {} has a different one",
                                          quote(name), home_.native()));
            }
            if (here) continue;
            folder_.writing("shaders", [&] {
                make_folder(path.parent_path());
                write_file(path, bytes);
            });
            added.push_back(path);
        }
    } catch (const Problem&) {
        std::ranges::for_each(added, remove_file);
        throw;
    }
}

Shaders::Saved Shaders::copy(const std::string& effect) {
    const auto original = shader_effect(effect);
    const fs::path from = fs::path(original->path).filename();
    const FileContents files = portable_shader(
        original->version.files ? *original->version.files
                                : EffectFiles{.path = original->path, .bytes = source_of(effect)});

    std::unique_lock turn(saving_);
    const std::string id = free_id(from.stem());
    const fs::path path = path_of(id + from.extension().native());
    require_room_for(path);
    FileContents renamed;
    for (const auto& [name, content] : files) {
        const fs::path extension = fs::path(name).extension();
        const bool follows_id = name == from || (is_vertex_shader(name) &&
                                                 name == from.stem().concat(extension.native()));
        renamed[follows_id ? id + extension.native() : name] = content;
    }
    add_files(renamed);
    turn.unlock();
    return {path.filename(), true, compile(path)};
}

void Shaders::remove(const std::string& file) {
    const fs::path path = path_of(file);
    std::unique_lock turn(saving_);
    if (const auto stamp = file_stamp(path); !stamp || stamp->folder) no_such_shader(file);
    folder_.writing("shaders", [&] { remove_file(path); });
    turn.unlock();
    catalog_.notice({path});
}

}  // namespace vitrine
