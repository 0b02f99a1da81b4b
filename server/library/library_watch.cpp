#include "library/library_watch.hpp"

#include <spdlog/spdlog.h>

#include <array>

namespace vitrine {
namespace {

constexpr std::array watched_folders{std::pair{"images", Topic::Images},
                                     std::pair{"fonts", Topic::Fonts},
                                     std::pair{"presets", Topic::Presets}};

}  // namespace

LibraryWatch::LibraryWatch(std::filesystem::path data_folder, ChangeFeed& changes)
    : data_folder_(std::move(data_folder)), changes_(changes) {
    watch_folders();
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void LibraryWatch::watch_folders() {
    std::set<std::filesystem::path> folders;
    for (const auto& [name, topic] : watched_folders) {
        folders.insert(data_folder_ / name);
    }
    // An environment may be a folder of faces.
    std::error_code gone;
    for (const auto& entry :
         std::filesystem::directory_iterator(image_folder(data_folder_), gone)) {
        if (entry.is_directory(gone)) folders.insert(entry.path());
    }
    watch_.watch(folders);
}

void LibraryWatch::run(const std::stop_token& stop) {
    const std::stop_callback wake(stop, [this] { watch_.wake(); });
    while (!stop.stop_requested()) {
        FolderChanges found = watch_.wait(std::chrono::hours(1));
        for (const std::string& problem : found.problems) {
            spdlog::warn("{}", problem);
        }
        found.settled.merge(found.rescan);
        std::set<std::string> touched;
        for (const std::filesystem::path& path : found.settled) {
            if (!path.filename().native().starts_with('.'))
                touched.insert(*path.lexically_relative(data_folder_).begin());
        }
        if (!touched.empty()) watch_folders();
        for (const auto& [name, topic] : watched_folders) {
            if (touched.contains(name)) changes_.announce(topic);
        }
    }
}

}  // namespace vitrine
