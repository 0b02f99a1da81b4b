#pragma once

#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/files.hpp"

namespace vitrine {

struct StoredImage {
    std::string name;
    /// A file, or a folder of faces.
    std::filesystem::path path;
    bool folder = false;
    std::uint64_t bytes = 0;
    /// Changes whenever the image does.
    std::string version;
};

struct FaceFile {
    /// Kept as the file's name, less any folders before it.
    std::string name;
    std::string_view bytes;
};

struct ImageLimits {
    std::size_t count = 500;
    std::uint64_t bytes = std::uint64_t{64} << 30;
};

/// Throws a Problem (WrongValue) with the reason, if an image cannot have this name.
void check_image_name(std::string_view name);

/// images/NAME in the data folder, kept as it came. An upload is staged, inspected by the caller
/// and then committed, so a bad one never replaces a good one. Failures throw a Problem.
class ImageFiles {
public:
    explicit ImageFiles(const std::filesystem::path& data_folder, ImageLimits limits = {});

    /// Sorted by name; files that people have copied in are among them.
    std::vector<StoredImage> list() const;
    std::optional<StoredImage> find(const std::string& name) const;

    /// For a file that comes in pieces. `bytes` is its length if known, for which there must be
    /// room.
    StagedFile begin_staging(const std::string& name, std::uint64_t bytes) const;
    TemporaryPath stage(std::string_view bytes) const;
    TemporaryPath stage(const std::vector<FaceFile>& faces) const;
    /// Replaces any image of that name at once. `staged` is used up.
    StoredImage commit(const TemporaryPath& staged, const std::string& name);

    /// NotFound if there is none.
    void remove(const std::string& name);

private:
    void check_room(const std::string& name, std::uint64_t bytes) const;

    std::filesystem::path folder_;
    ImageLimits limits_;
    /// Makes changes take turns. Readers need no lock, since each change is one rename.
    std::mutex mutex_;
};

}  // namespace vitrine
