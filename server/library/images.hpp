#pragma once

#include <functional>
#include <map>

#include "base/change_feed.hpp"
#include "image/source.hpp"
#include "link/scene.hpp"
#include "store/data_folder.hpp"
#include "store/image_files.hpp"

namespace vitrine {

struct KnownImage {
    std::string name;
    ImageSource source;
    bool builtin = false;
    bool faces = false;  ///< the source is a folder of six files
    std::uint64_t bytes = 0;
    ImageFacts facts;
    std::string error;  ///< why a file that someone copied in is of no use

    bool serves(ParamType type) const {
        return type == ParamType::Image ? facts.image : facts.environment;
    }
};

Json image_json(const KnownImage& image);

/// The built-in images and the users' own. Any thread may call it, and failures throw a Problem.
class Images {
public:
    Images(DataFolder& folder, ChangeFeed& changes)
        : folder_(folder), changes_(changes), files_(folder.path()) {}

    /// The list, as the API gives it.
    Json json();
    std::optional<KnownImage> find(const std::string& name);
    /// NotFound if there is none.
    KnownImage get(const std::string& name);
    /// A JPEG file.
    std::string thumbnail(const std::string& name);

    /// Stores one file, or six faces if `file` is empty, once all of it has been decoded and
    /// `approve` has not thrown.
    KnownImage put(const std::string& name, std::string_view file,
                   const std::vector<FaceFile>& faces,
                   const std::function<void(const ImageFacts&)>& approve);
    void remove(const std::string& name);

private:
    struct Cached {
        KnownImage image;
        std::string thumbnail;
    };

    KnownImage known(const StoredImage& stored);

    DataFolder& folder_;
    ChangeFeed& changes_;
    ImageFiles files_;
    /// One picture is decoded at a time, which bounds the memory.
    std::mutex decoding_;
    std::mutex mutex_;  ///< guards cache_
    std::map<std::string, Cached> cache_;
};

}  // namespace vitrine
