// Stands in for fsync, and appends what each call has made safe to the file $SYNC_JOURNAL: a file's
// bytes, or a folder's entries. A power cut may take all else. Names and bytes are in hexadecimal.
//
//     file INODE NAME BYTES
//     folder INODE NAME:INODE:file NAME:INODE:folder ...

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <mutex>
#include <string>

namespace {

namespace fs = std::filesystem;

std::string hex(const std::string& bytes) {
    const char* digits = "0123456789abcdef";
    std::string text;
    for (const unsigned char byte : bytes)
        text += {digits[byte / 16], digits[byte % 16]};
    return text;
}

/// Empty if the file has gone. It is left open, so that no later file gets the same number.
std::string inode_of(const fs::path& path) {
    struct stat status {};
    return fstat(open(path.c_str(), O_PATH | O_CLOEXEC), &status) == 0
               ? std::to_string(status.st_ino)
               : "";
}

std::string file_record(const fs::path& path) {
    std::ifstream file(path);
    return "file " + inode_of(path) + ' ' + hex(fs::read_symlink(path).filename()) + ' ' +
           hex({std::istreambuf_iterator<char>(file), {}});
}

std::string folder_record(const fs::path& path) {
    std::string record = "folder " + inode_of(path);
    for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
        const std::string inode = inode_of(entry);
        if (inode.empty()) continue;
        record += ' ' + hex(entry.path().filename()) + ':' + inode +
                  (entry.is_directory() ? ":folder" : ":file");
    }
    return record;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved.
extern "C" [[gnu::visibility("default")]] int fsync(int descriptor) {
    static std::mutex in_order;
    const std::lock_guard lock(in_order);
    const fs::path path = "/proc/self/fd/" + std::to_string(descriptor);
    std::ofstream(std::getenv("SYNC_JOURNAL"), std::ios::app)
        << (fs::is_directory(path) ? folder_record(path) : file_record(path)) + '\n';
    return 0;
}

extern "C" [[gnu::visibility("default")]] int fdatasync(int descriptor) {
    return fsync(descriptor);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
