#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace vitrine {

struct FolderChanges {
    /// Entries that were written, linked, renamed or removed, each as its watched folder / name.
    std::set<std::filesystem::path> settled;
    /// Folders in which anything may have changed: they came, went, or events were lost.
    std::set<std::filesystem::path> rescan;
    /// Why a folder that exists cannot be watched, said once, for the log.
    std::vector<std::string> problems;

    bool empty() const { return settled.empty() && rescan.empty() && problems.empty(); }
};

struct SettleTimes {
    /// After a file is closed, linked or renamed into place.
    std::chrono::milliseconds quiet{10};
    /// A file that is saved without pause still settles this often.
    std::chrono::milliseconds busy{250};
    /// Editors and linkers delete a file before they write it again.
    std::chrono::milliseconds removal{400};
    /// Between looks for folders that have come or been swapped.
    std::chrono::milliseconds search{250};
};

/// Tells which files in some folders have changed and come to rest. It has no thread: one thread
/// calls `wait`, and any may call `watch` and `wake`.
class FolderWatch {
public:
    /// Throws a Problem if the system has no inotify instance left.
    explicit FolderWatch(const SettleTimes& times = {});
    ~FolderWatch();

    /// Replaces the watched set. Not recursive, and the folders need not exist. What is in them
    /// now is not reported, so scan after this call.
    void watch(const std::set<std::filesystem::path>& folders);

    /// Blocks until there are changes. Empty after the timeout or a `wake`.
    FolderChanges wait(std::chrono::milliseconds timeout);

    /// Ends the current `wait`, or else the next.
    void wake();

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace vitrine
