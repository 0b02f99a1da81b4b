#pragma once

#include <algorithm>

#include "image/qr_picture.hpp"
#include "render/sources/source.hpp"
#include "render/surface.hpp"

namespace vitrine {

/// A QR code, drawn at the size that fits its layer so that its modules stay sharp.
class QrSource : public Source {
public:
    QrSource(std::string_view modules, PictureSize shown) {
        constexpr int max_side = 2048;
        picture_.write(qr_picture(modules, std::min({shown.width, shown.height, max_side})));
    }

    bool update(const Moment& /*moment*/, PictureSize /*shown*/) override { return true; }
    SourceTexture texture(const Moment& /*moment*/) const override {
        return {picture_.texture(), picture_.size()};
    }

private:
    Surface picture_;
};

}  // namespace vitrine
