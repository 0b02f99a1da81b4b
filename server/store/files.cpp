#include "store/files.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <utility>

#include "base/descriptor.hpp"
#include "base/problem.hpp"
#include "base/text.hpp"

namespace vitrine {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporary_prefix = ".vitrine-unfinished-";

[[noreturn]] void refuse_storage(std::string_view action, const fs::path& path, int error = errno) {
    std::string_view cure;
    if (error == ENOSPC || error == EDQUOT) cure = "; free some space on that disk";
    if (error == EROFS || error == EACCES || error == EPERM) {
        cure = "; make it writable, or choose another folder with --data";
    }
    throw Problem(Cause::NoStorage, fmt::format("cannot {} {}: {}{}", action, path.string(),
                                                std::generic_category().message(error), cure));
}

/// A name that was added or removed is only safe from a power cut once its folder is synced.
void sync_folder_of(const fs::path& path) {
    const Descriptor folder = open_file(fs::absolute(path).parent_path(), O_RDONLY | O_DIRECTORY);
    // EINVAL: the file system has nothing to sync for a folder.
    if (!folder || (::fsync(folder.get()) != 0 && errno != EINVAL)) {
        refuse_storage("save", path);
    }
}

std::int64_t nanoseconds(timespec time) {
    return static_cast<std::int64_t>(time.tv_sec) * 1'000'000'000 + time.tv_nsec;
}

}  // namespace

StagedFile::StagedFile(const fs::path& path, unsigned mode)
    : path_(path),
      temporary_(path.parent_path()),
      file_(open_file(temporary_.path(), O_WRONLY | O_CREAT | O_EXCL, mode)) {
    if (!file_) refuse_storage("save", path_);
}

void StagedFile::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(::write(file_.get(), bytes.data(), bytes.size()));
        if (count < 0) refuse_storage("save", path_);
        bytes.remove_prefix(count);
    }
}

TemporaryPath StagedFile::finish() {
    if (::fsync(file_.get()) != 0) refuse_storage("save", path_);
    return std::move(temporary_);
}

void write_file(const fs::path& path, std::string_view bytes, unsigned mode) {
    StagedFile file(path, mode);
    file.append(bytes);
    move_file(file.finish().path(), path);
}

std::optional<std::string> read_file(const fs::path& path, std::uint64_t max_bytes) {
    const auto unreadable = [](std::string_view reason) {
        return Problem(Cause::WrongValue, fmt::format("the file cannot be read: {}", reason));
    };
    // Opening a named pipe would otherwise wait for a writer.
    const Descriptor file = open_file(path, O_RDONLY | O_NONBLOCK);
    if (!file && (errno == ENOENT || errno == ENOTDIR)) return std::nullopt;
    if (!file) throw unreadable(std::generic_category().message(errno));
    std::string bytes;
    char block[16384];
    while (const ssize_t count = TEMP_FAILURE_RETRY(::read(file.get(), block, sizeof block))) {
        if (count < 0) throw unreadable(std::generic_category().message(errno));
        bytes.append(block, count);
        if (bytes.size() > max_bytes) {
            throw unreadable(fmt::format("it is larger than {} bytes", max_bytes));
        }
    }
    return bytes;
}

void make_folder(const fs::path& folder) {
    std::error_code error;
    // One at a time, since each new name needs a sync of the folder that holds it.
    const fs::path above = folder.parent_path();
    if (above.has_relative_path() && !fs::exists(above, error)) make_folder(above);
    if (fs::create_directory(folder, error)) sync_folder_of(folder);
    if (error) refuse_storage("make the folder", folder, error.value());
}

void move_file(const fs::path& from, const fs::path& to) {
    if (::rename(from.c_str(), to.c_str()) != 0) refuse_storage("save", to);
    sync_folder_of(to);
}

void exchange_files(const fs::path& one, const fs::path& other) {
    if (::renameat2(AT_FDCWD, one.c_str(), AT_FDCWD, other.c_str(), RENAME_EXCHANGE) != 0) {
        refuse_storage("replace", other);
    }
    sync_folder_of(other);
}

void remove_file(const fs::path& path) {
    if (::unlink(path.c_str()) != 0) {
        if (errno == ENOENT) return;
        if (errno != EISDIR) refuse_storage("remove", path);
        const TemporaryPath doomed(path.parent_path());
        if (::rename(path.c_str(), doomed.path().c_str()) != 0) refuse_storage("remove", path);
    }
    sync_folder_of(path);
}

TemporaryPath::TemporaryPath(const fs::path& folder)
    : path_(folder / fmt::format("{}{}", temporary_prefix, random_hex())) {}

TemporaryPath::TemporaryPath(TemporaryPath&& other) noexcept
    : path_(std::exchange(other.path_, {})) {}

TemporaryPath::~TemporaryPath() {
    std::error_code left_for_the_sweep;
    if (!path_.empty()) fs::remove_all(path_, left_for_the_sweep);
}

void sweep_temporary_paths(const fs::path& folder) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.path().filename().string().starts_with(temporary_prefix)) {
            fs::remove_all(entry.path(), ignored);
        }
    }
}

std::optional<FileStamp> file_stamp(const fs::path& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) return std::nullopt;
    if (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)) return std::nullopt;
    const std::string identity =
        fmt::format("{} {} {} {}", status.st_ino, status.st_size, nanoseconds(status.st_mtim),
                    nanoseconds(status.st_ctim));
    return FileStamp{.folder = S_ISDIR(status.st_mode),
                     .bytes = static_cast<std::uint64_t>(status.st_size),
                     .modified_ns = nanoseconds(status.st_mtim),
                     .version = std::hash<std::string>{}(identity)};
}

}  // namespace vitrine
