#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <variant>
#include <vector>

struct zip;

// Zip files on disk, of which no entry is ever held whole unless the caller asks. Failures throw a
// Problem, and so does a request to stop.

namespace vitrine {

/// A file's bytes, or where they are.
using FileContent = std::variant<std::string, std::filesystem::path>;

/// By name.
using FileContents = std::map<std::string, FileContent>;

/// Bytes are compressed. Files are not, since pictures and videos are already.
void write_zip(const std::filesystem::path& path, const FileContents& entries,
               std::stop_token stop);

struct ZipEntry {
    std::uint64_t index = 0;
    /// Relative, with forward slashes, and with no "..", "." or empty part.
    std::string name;
    std::uint64_t bytes = 0;  ///< unpacked; no more than this is ever read
};

class ZipReader {
public:
    ZipReader(const std::filesystem::path& path, std::stop_token stop);

    /// The plain files. Refuses an archive with a link, or a name that leads outside it.
    std::vector<ZipEntry> entries(std::size_t most) const;

    std::string read(const ZipEntry& entry) const;
    void read(const ZipEntry& entry, const std::function<void(std::string_view)>& take) const;
    void extract(const ZipEntry& entry, const std::filesystem::path& path) const;
    bool equals(const ZipEntry& entry, const FileContent& content) const;

private:
    /// Returns false as soon as `take` does.
    bool for_each_piece(const ZipEntry& entry,
                        const std::function<bool(std::string_view)>& take) const;

    std::unique_ptr<::zip, void (*)(::zip*)> archive_;
    std::stop_token stop_;
};

}  // namespace vitrine
