#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "base/descriptor.hpp"

// Whatever here changes the disk has finished doing so when it returns, and throws a Problem
// (NoStorage) if it cannot.

namespace vitrine {

/// Replaces the file all at once: after a failure or a power cut, the old or the new one is whole.
void write_file(const std::filesystem::path& path, std::string_view bytes, unsigned mode = 0666);

/// Nothing if there is no such file. Throws a Problem if it cannot be read or is over `max_bytes`.
std::optional<std::string> read_file(const std::filesystem::path& path, std::uint64_t max_bytes);

/// Makes the folder and its parents, if they are missing.
void make_folder(const std::filesystem::path& folder);

/// Within one folder. Replaces a file at `to`.
void move_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Within one folder, at once; either may be a file or a folder.
void exchange_files(const std::filesystem::path& one, const std::filesystem::path& other);

/// Removes a file, or a folder all at once. It need not exist.
void remove_file(const std::filesystem::path& path);

/// A hidden name in a folder. Whatever has that name is removed along with this object.
class TemporaryPath {
public:
    explicit TemporaryPath(const std::filesystem::path& folder);
    TemporaryPath(TemporaryPath&& other) noexcept;
    TemporaryPath& operator=(TemporaryPath&&) = delete;
    ~TemporaryPath();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// A new file under a temporary name, written a piece at a time.
class StagedFile {
public:
    /// In the folder of `path`, which is the name that errors give.
    explicit StagedFile(const std::filesystem::path& path, unsigned mode = 0666);

    void append(std::string_view bytes);
    /// Returns once all of it is on the disk.
    TemporaryPath finish();

private:
    std::filesystem::path path_;
    TemporaryPath temporary_;
    Descriptor file_;
};

/// Removes, as far as it can, the temporary paths that a killed process left in a folder.
void sweep_temporary_paths(const std::filesystem::path& folder);

struct FileStamp {
    bool folder = false;
    std::uint64_t bytes = 0;
    std::int64_t modified_ns = 0;
    /// Changes whenever the file is written or replaced.
    std::uint64_t version = 0;
};

/// Nothing unless the path leads to a plain file or a folder.
std::optional<FileStamp> file_stamp(const std::filesystem::path& path);

}  // namespace vitrine
