#pragma once

#include <filesystem>
#include <thread>

#include "base/change_feed.hpp"
#include "store/folder_watch.hpp"

namespace vitrine {

/// Announces what people copy into the data folder's images, fonts and presets, or change there by
/// hand.
class LibraryWatch {
public:
    LibraryWatch(std::filesystem::path data_folder, ChangeFeed& changes);

private:
    void watch_folders();
    void run(const std::stop_token& stop);

    const std::filesystem::path data_folder_;
    ChangeFeed& changes_;
    FolderWatch watch_;
    std::jthread thread_;
};

}  // namespace vitrine
