// How the catalog finds effect files, and learns which of them have changed.

#include <spdlog/spdlog.h>

#include <algorithm>

#include "base/clock.hpp"
#include "catalog/catalog.hpp"
#include "catalog/effect_folders.hpp"
#include "store/shader_files.hpp"

namespace vitrine {

void Catalog::follow(ChangeFeed& changes) {
    const std::lock_guard lock(mutex_);
    changes_ = &changes;
    thread_ = std::jthread([this] { run(); });
}

void Catalog::run() {
    while (!stop_.stop_requested()) {
        try {
            FolderChanges changes = watch_.wait(std::chrono::seconds(1));
            for (const std::string& problem : changes.problems) {
                spdlog::warn("{}", problem);
            }
            if (concerns_folders(changes)) {
                const std::set<std::string> came_or_went = update_subfolders();
                changes.rescan.insert(came_or_went.begin(), came_or_went.end());
            }
            if (!changes.empty()) {
                const std::set<std::string> touched = touched_by(changes);
                examine(touched, Occasion::Change);
                confirm_if_few(touched);
            }

            const double now = monotonic_now();
            examine(due_for_retry(now), Occasion::Retry);
            worker_.rest(now);
        } catch (const std::exception& error) {
            if (!stop_.stop_requested()) spdlog::error("cannot read the effects: {}", error.what());
        }
    }
}

std::vector<std::string> Catalog::subfolders() const {
    const std::lock_guard lock(mutex_);
    return subfolders_;
}

bool Catalog::concerns_folders(const FolderChanges& changes) const {
    const std::vector<std::string> known = subfolders();
    return !changes.rescan.empty() ||
           std::ranges::any_of(changes.settled, [&](const std::filesystem::path& path) {
               std::error_code error;
               return is_directory(path, error) || path.filename().native().starts_with("CMake") ||
                      std::ranges::count(known, path.native()) > 0;
           });
}

std::set<std::string> Catalog::update_subfolders() {
    // What is made in a new folder before it is watched shows only in another search.
    std::set<std::string> came_or_went;
    for (int round = 0; round <= max_subfolder_depth; ++round) {
        const std::vector<std::string> old = subfolders();
        const std::vector<std::string> found = find_subfolders(folders_, confined_folder_);
        if (found == old) break;
        std::ranges::set_symmetric_difference(std::set(old.begin(), old.end()),
                                              std::set(found.begin(), found.end()),
                                              std::inserter(came_or_went, came_or_went.end()));
        std::unique_lock lock(mutex_);
        subfolders_ = found;
        lock.unlock();
        watch_dependencies();
    }
    return came_or_went;
}

bool Catalog::is_effect_file(const std::filesystem::path& path) const {
    if (!may_be_effect_file(path)) return false;
    const std::string folder = path.parent_path();
    std::unique_lock lock(mutex_);
    const bool known = files_.contains(path);
    const bool placed =
        std::ranges::count(folders_, folder) > 0 ||
        (is_shader_path(path.native()) && std::ranges::count(subfolders_, folder) > 0);
    lock.unlock();
    // People keep other JSON files beside their shaders.
    return placed && (!is_export_path(path.native()) || known || folder == confined_folder_ ||
                      holds_export(path));
}

std::set<std::string> Catalog::files_in(const std::string& folder) const {
    std::set<std::string> paths;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        if (is_effect_file(entry.path())) paths.insert(entry.path());
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        spdlog::warn("cannot read the effects in {}: {}", folder, error.message());
    }
    return paths;
}

std::set<std::string> Catalog::touched_by(const FolderChanges& changes) const {
    std::set<std::string> touched;
    std::set<std::string> changed;
    for (const std::filesystem::path& path : changes.settled) {
        if (is_effect_file(path)) touched.insert(path);
        changed.insert({path, path.parent_path()});
    }
    for (const std::filesystem::path& folder : changes.rescan) {
        touched.merge(files_in(folder));
    }
    const auto has_changed = [&](const std::string& path) {
        return changed.contains(path) ||
               (!changes.rescan.empty() &&
                changes.rescan.contains(std::filesystem::path(path).parent_path()));
    };
    for (const auto& [path, entry] : files()) {
        if (has_changed(path) || std::ranges::any_of(entry->depends_on, has_changed))
            touched.insert(path);
    }
    return touched;
}

void Catalog::watch_dependencies() {
    std::set<std::string_view> folders(folders_.begin(), folders_.end());
    const std::vector<std::string> below = subfolders();
    folders.insert(below.begin(), below.end());
    const EffectFileMap all = files();
    for (const auto& [path, entry] : all) {
        for (const std::string_view other : entry->depends_on) {
            folders.insert(other.substr(0, other.rfind('/')));
        }
    }
    watch_.watch({folders.begin(), folders.end()});
}

}  // namespace vitrine
