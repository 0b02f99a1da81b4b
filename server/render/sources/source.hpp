#pragma once

#include <optional>
#include <string>
#include <vitrine/objects.hpp>

#include "image/picture.hpp"
#include "render/moment.hpp"

namespace vitrine {

struct SourceTexture {
    GLuint texture = 0;
    PictureSize size;
};

/// The pixels behind an image or an environment parameter. Every call needs the GL context, and
/// none may come from inside an effect's.
class Source {
public:
    virtual ~Source() = default;

    /// Gets the picture of this moment, for a layer of this size, and returns whether it has it.
    /// Each user calls it in every frame. A source that has failed is as ready as it will be.
    virtual bool update(const Moment& moment, PictureSize shown) = 0;
    /// Once `update` has given true. It is bound, and sampled as effects expect.
    virtual SourceTexture texture(const Moment& moment) const = 0;
    /// The same for as long as the texture's pixels are. Nothing if that is not known.
    virtual std::optional<std::uint64_t> edition(const Moment& /*moment*/) const { return 0; }

    /// After each frame, whether or not it was used in it.
    virtual void end_frame() {}
    /// Why it has only a blank picture.
    virtual std::string error() const { return {}; }
};

}  // namespace vitrine
