#pragma once

#include <future>
#include <optional>

#include "media_client/image_reader.hpp"
#include "render/heap.hpp"
#include "render/sources/source.hpp"

namespace vitrine {

/// A still picture or an environment, with mipmaps. It is read on another thread and uploaded a
/// slice at a time, so that the display does not stutter.
class StillSource : public Source {
public:
    /// An empty `source` is black. A drawing is made to cover `shown`.
    StillSource(std::string source, bool cube, PictureSize shown)
        : source_(std::move(source)), cube_(cube), shown_(shown) {}

    bool update(const Moment& /*moment*/, PictureSize /*shown*/) override { return loaded_; }
    SourceTexture texture(const Moment& moment) const override;
    std::string error() const override { return error_; }

    bool loaded() const { return loaded_; }
    /// Takes the next small step. Returns false if that is to wait for another thread. It waits
    /// for the reader until an instant at most. The reader must outlive this.
    bool load_some(const ImageReader& reader, double wait_until);

private:
    /// The mipmap levels of each face.
    using Faces = std::vector<std::vector<Picture>>;

    GLenum target() const { return cube_ ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D; }
    GLenum face_target(std::size_t face) const;
    void take_faces();
    std::size_t texture_bytes() const;
    void allocate();
    void upload_slice();

    std::string source_;
    bool cube_;
    PictureSize shown_;
    Texture texture_;
    PictureSize size_;
    std::string error_;
    bool loaded_ = false;

    std::future<Faces> reading_;
    Faces faces_;
    std::optional<HeapReserve> reserve_;  ///< for the texture, until that is allocated
    // Where the upload has got to.
    std::size_t face_ = 0;
    std::size_t level_ = 0;
    int row_ = 0;
};

}  // namespace vitrine
