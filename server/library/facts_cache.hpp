#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "image/facts.hpp"
#include "store/image_files.hpp"

namespace vitrine {

/// What vitrine-media has found out about each image, kept in the data folder so that a start need
/// not ask again. Nothing is lost with the file. Any thread may call it.
class FactsCache {
public:
    explicit FactsCache(const std::filesystem::path& data_folder);

    std::optional<ImageFacts> find(const StoredImage& image) const;
    void note(const StoredImage& image, const ImageFacts& facts);
    /// Writes the file if there is news, without the images that `files` no longer has.
    void save(const ImageFiles& files);

private:
    struct Entry {
        std::string version;
        ImageFacts facts;
    };

    const std::filesystem::path path_;
    std::mutex saving_;
    mutable std::mutex mutex_;  ///< guards the rest
    std::map<std::string, Entry> entries_;
    bool news_ = false;
};

}  // namespace vitrine
