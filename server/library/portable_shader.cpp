#include "library/portable_shader.hpp"

#include <algorithm>

#include "store/files.hpp"
#include "store/shader_files.hpp"

namespace vitrine {
namespace {

namespace fs = std::filesystem;

/// Each file's new name, by its path.
using NewNames = std::map<fs::path, fs::path>;

bool is_named_under(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

NewNames choose_names(const EffectFiles& files) {
    const fs::path shader = files.path;
    const fs::path home = shader.parent_path();
    NewNames names{{shader, shader.filename()}};
    std::vector<fs::path> outside;
    for (const auto& [path, text] : files.companions) {
        if (is_native_path(path) || (is_import_stamp(text) && !file_stamp(path))) continue;
        if (is_named_under(path, home)) {
            names[path] = fs::path(path).lexically_relative(home);
        } else {
            outside.emplace_back(path);
        }
    }
    // Its id is its file's name at the other end, and a vertex shader has the same name.
    for (auto& [path, name] : names) {
        if (!files.id.empty() && name.parent_path().empty() && name.stem() == shader.stem() &&
            (path == shader || !is_import_stamp(files.companions.at(path))))
            name = files.id + name.extension().native();
    }
    if (outside.empty()) return names;
    fs::path common = outside.front().parent_path();
    for (const fs::path& path : outside) {
        while (!is_named_under(path, common))
            common = common.parent_path();
    }
    for (const fs::path& path : outside) {
        names[path] = shader.stem().concat(".files") / path.lexically_relative(common);
    }
    return names;
}

fs::path named_from(const fs::path& file, std::string name) {
    constexpr std::string_view scheme = "file://";
    if (name.starts_with(scheme)) name.erase(0, scheme.size());
    std::ranges::replace(name, '\\', '/');
    return (file.parent_path() / name).lexically_normal();
}

/// Both an #include and a header's PATH give a name between quotes, or else angle brackets.
std::string with_new_names(const fs::path& path, std::string text, const NewNames& names) {
    const fs::path& own_name = names.at(path);
    for (std::size_t at = 0; (at = text.find_first_of("\"<", at)) != std::string::npos;) {
        const std::size_t end = text.find_first_of("\"<>\n", ++at);
        if (end == std::string::npos) break;
        const std::string written = text.substr(at, end - at);
        const auto named = names.find(named_from(path, written));
        if (named == names.end() || named_from(own_name, written) == named->second) continue;
        text.replace(at, end - at,
                     ("/" / named->second).lexically_relative(("/" / own_name).parent_path()));
    }
    return text;
}

}  // namespace

FileContents portable_shader(const EffectFiles& files) {
    if (is_native_path(files.path)) return {};
    const NewNames names = choose_names(files);
    FileContents portable;
    for (const auto& [path, name] : names) {
        const std::string& text = path == files.path ? files.bytes : files.companions.at(path);
        portable[name] = is_import_stamp(text) ? FileContent(path)
                                               : FileContent(with_new_names(path, text, names));
    }
    return portable;
}

}  // namespace vitrine
