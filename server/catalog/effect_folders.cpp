#include "catalog/effect_folders.hpp"

#include <fcntl.h>
#include <spdlog/spdlog.h>
#include <sys/stat.h>

#include <algorithm>
#include <deque>
#include <set>
#include <tuple>

#include "show/effect.hpp"

namespace vitrine {
namespace {

bool may_hold_shaders(const std::filesystem::directory_entry& entry) {
    std::error_code error;
    const std::string name = entry.path().filename();
    return !entry.is_symlink(error) && entry.is_directory(error) && !name.starts_with('.') &&
           name != "node_modules" && name != "CMakeFiles" && name != "__MACOSX" &&
           !exists(entry.path() / "CMakeLists.txt", error) &&
           !exists(entry.path() / "CMakeCache.txt", error);
}

/// Zero on a file system that does not record it.
std::pair<std::int64_t, std::uint32_t> birth_of(const std::string& folder) {
    struct statx facts {};
    if (statx(AT_FDCWD, folder.c_str(), 0, STATX_BTIME, &facts) != 0) return {};
    return {facts.stx_btime.tv_sec, facts.stx_btime.tv_nsec};
}

}  // namespace

bool may_be_effect_file(const std::filesystem::path& path) {
    return !path.filename().native().starts_with('.') &&
           (is_native_path(path.native()) || is_shader_path(path.native()));
}

std::vector<std::string> find_subfolders(const std::vector<std::string>& folders,
                                         const std::string& confined_folder) {
    std::set<std::tuple<std::pair<std::int64_t, std::uint32_t>, int, std::string>> found;
    std::deque<std::pair<std::string, int>> waiting;
    for (const std::string& folder : folders) {
        if (folder != confined_folder) waiting.emplace_back(folder, 1);
    }
    for (; !waiting.empty() && found.size() < max_subfolders; waiting.pop_front()) {
        const auto [parent, depth] = waiting.front();
        std::error_code error;
        for (std::filesystem::directory_iterator entry(parent, error), end;
             entry != end && found.size() < max_subfolders; entry.increment(error)) {
            const std::string path = entry->path();
            if (!may_hold_shaders(*entry) || std::ranges::count(folders, path) > 0) continue;
            found.emplace(birth_of(path), depth, path);
            if (depth < max_subfolder_depth) waiting.emplace_back(path, depth + 1);
        }
    }
    if (found.size() == max_subfolders)
        spdlog::warn("shaders are looked for in only {} subfolders", max_subfolders);
    std::vector<std::string> oldest_first;
    oldest_first.reserve(found.size());
    for (const auto& [birth, depth, path] : found) {
        oldest_first.push_back(path);
    }
    return oldest_first;
}

}  // namespace vitrine
