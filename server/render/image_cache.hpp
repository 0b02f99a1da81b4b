#pragma once

#include <future>
#include <map>
#include <memory>
#include <optional>
#include <vitrine/objects.hpp>

#include "image/picture.hpp"
#include "link/scene.hpp"

namespace vitrine {

struct LoadedImage {
    Texture texture;
    GLenum target = GL_TEXTURE_2D;
    PictureSize size;
    std::string error;  ///< why it is only a black pixel
};

/// Images as textures. They are decoded on another thread and uploaded a slice at a time, so that
/// the display does not stutter.
class ImageCache {
public:
    /// Null until it is ready. An empty source is black.
    std::shared_ptr<const LoadedImage> get(const ImageSource& source, bool cube);

    /// Gets on with what was asked for, for about this long. Between frames only.
    void work(double seconds);
    /// Forgets the images that nobody holds or has asked for since the last call.
    void sweep();

private:
    using Key = std::pair<ImageSource, bool>;
    /// The mipmap levels of each face.
    using Faces = std::vector<std::vector<Picture>>;

    struct Entry {
        std::shared_ptr<const LoadedImage> image;
        bool wanted = true;
    };
    struct Job {
        Key key;
        std::future<Faces> decoding;
        Faces faces;
        std::shared_ptr<LoadedImage> image;
        std::size_t face = 0;
        std::size_t level = 0;
        int row = 0;
    };

    bool begin_job();
    void allocate();
    bool upload_slice();

    std::map<Key, Entry> entries_;
    std::optional<Job> job_;
};

}  // namespace vitrine
