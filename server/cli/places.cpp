#include "cli/places.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>

#include "base/program_home.hpp"
#include "catalog/catalog.hpp"
#include "catalog/effect_folders.hpp"
#include "loaders/module.hpp"
#include "store/shader_files.hpp"

namespace vitrine {
namespace {

std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
    const char* given = std::getenv(variable);
    if (given && *given == '/') return std::filesystem::path(given) / "vitrine";
    const char* home = std::getenv("HOME");
    return std::filesystem::path(home ? home : ".") / under_home / "vitrine";
}

bool is_effect_path(const std::string& path) {
    return is_native_path(path) || is_shader_path(path);
}

bool declares_id(const std::string& path, const std::string& id, const std::string& data) {
    try {
        return load_effect(read_effect(path, shader_folder(data)), Mapping::PrivateCopy)
                   ->info()
                   .id == id;
    } catch (const Problem&) {
        return false;
    }
}

}  // namespace

std::string default_data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

std::string default_config_file() {
    return xdg_folder("XDG_CONFIG_HOME", ".config") / "config.toml";
}

std::vector<std::string> effect_folders(const std::string& data,
                                        const std::vector<std::string>& extra) {
    std::vector<std::string> given{program_home() / "effects", shader_folder(data),
                                   data + "/effects"};
    given.insert(given.end(), extra.begin(), extra.end());
    std::vector<std::string> folders;
    for (const std::string& folder : given) {
        const std::string plain =
            (std::filesystem::absolute(folder) / "").lexically_normal().parent_path();
        std::erase(folders, plain);
        folders.push_back(plain);
    }
    return folders;
}

EffectFiles find_effect(const std::string& name, const std::string& data,
                        const std::vector<std::string>& folders) {
    const bool is_file = name.find('/') != std::string::npos ||
                         (is_effect_path(name) && std::filesystem::exists(name));
    return is_file ? read_effect(name, shader_folder(data))
                   : find_effect_by_id(name, data, folders);
}

EffectFiles find_effect_by_id(const std::string& name, const std::string& data,
                              const std::vector<std::string>& folders) {
    std::vector<std::string> plugins;
    for (auto folder = folders.rbegin(); folder != folders.rend(); ++folder) {
        std::error_code missing;
        for (const auto& entry : std::filesystem::directory_iterator(*folder, missing)) {
            if (!is_effect_path(entry.path())) continue;
            if (entry.path().stem() == name &&
                (!is_export_path(entry.path().native()) || holds_export(entry.path())))
                return read_effect(entry.path(), shader_folder(data));
            if (is_native_path(entry.path().string())) plugins.push_back(entry.path());
        }
    }
    for (const std::string& path : plugins) {
        if (declares_id(path, name, data)) return read_effect(path, shader_folder(data));
    }
    // Only the whole catalog knows the ids in subfolders.
    if (!find_subfolders(folders, shader_folder(data)).empty()) {
        const auto effects = Catalog(folders, shader_folder(data)).effects();
        if (const auto found = effects->find(name); found != effects->end()) {
            EffectFiles files = read_effect(found->second->path, shader_folder(data));
            files.id = name;
            return files;
        }
    }
    throw Problem(
        Cause::NotFound,
        fmt::format("there is no effect or file {}; `vitrine list` shows the effects, and "
                    "--effects adds a folder of them",
                    quote(name)));
}

}  // namespace vitrine
