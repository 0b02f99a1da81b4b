#pragma once

#include "render/sources/source.hpp"
#include "render/surface.hpp"

namespace vitrine {

/// One of the pictures that the frame itself has made, such as `@below`. Black where there is none.
class SurfaceSource : public Source {
public:
    explicit SurfaceSource(std::string name) : name_(std::move(name)) {
        constexpr std::uint8_t black[] = {0, 0, 0, 255};
        black_.write({1, 1, black});
    }

    bool update(const Moment& /*moment*/, PictureSize /*shown*/) override { return true; }

    SourceTexture texture(const Moment& moment) const override {
        const auto found = moment.live_images.find(name_);
        const Surface& surface = found == moment.live_images.end() ? black_ : found->second();
        const GLuint texture = surface.texture();
        // What lies below is seen over black. Were it clear in places, a filter's result would be
        // too, and the unfiltered picture would show through.
        if (name_ == below_image) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_A, GL_ONE);
        return {texture, surface.size()};
    }

    std::optional<std::uint64_t> edition(const Moment& moment) const override {
        return name_ == below_image ? moment.below_edition : std::nullopt;
    }

private:
    std::string name_;
    Surface black_;
};

}  // namespace vitrine
