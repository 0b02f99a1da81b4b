#include "image/blend.hpp"

#include <pixman.h>

#include <bit>
#include <cmath>
#include <memory>
#include <new>

namespace vitrine {
namespace {

using PixmanImage = std::unique_ptr<pixman_image_t, decltype(&pixman_image_unref)>;

/// pixman's formats describe a word. Only the place of alpha in it matters here.
PixmanImage pixman_view(PictureView picture) {
    constexpr auto format =
        std::endian::native == std::endian::little ? PIXMAN_a8r8g8b8 : PIXMAN_r8g8b8a8;
    auto* words = reinterpret_cast<std::uint32_t*>(const_cast<std::uint8_t*>(picture.pixels));
    pixman_image_t* image =
        pixman_image_create_bits(format, picture.width, picture.height, words, picture.width * 4);
    if (!image) throw std::bad_alloc();
    return {image, pixman_image_unref};
}

void composite(pixman_op_t operation, const PixmanImage& source, int x, int y, Picture& result) {
    pixman_image_composite32(operation, source.get(), nullptr, pixman_view(result).get(), x, y, 0,
                             0, 0, 0, result.width, result.height);
}

}  // namespace

// pixman has no such operator, and would round twice.
void mix_into(Picture& picture, PictureView other, double amount) {
    const auto theirs = static_cast<std::uint16_t>(std::lround(amount * 256));
    const auto ours = static_cast<std::uint16_t>(256 - theirs);
    const std::uint8_t* their_byte = other.pixels;
    for (std::uint8_t& byte : picture.pixels) {
        byte = static_cast<std::uint16_t>(byte * ours + *their_byte++ * theirs + 128) >> 8;
    }
}

void lay_over(Picture& picture, PictureView layer) {
    composite(PIXMAN_OP_OVER, pixman_view(layer), 0, 0, picture);
}

void stretch_into(Picture& part, PictureView source, PictureSize size, int x, int y) {
    const PixmanImage image = pixman_view(source);
    pixman_transform_t to_source{};
    pixman_transform_init_scale(&to_source, pixman_double_to_fixed(1.0 * source.width / size.width),
                                pixman_double_to_fixed(1.0 * source.height / size.height));
    pixman_image_set_transform(image.get(), &to_source);
    pixman_image_set_filter(image.get(), PIXMAN_FILTER_BILINEAR, nullptr, 0);
    pixman_image_set_repeat(image.get(), PIXMAN_REPEAT_PAD);
    composite(PIXMAN_OP_SRC, image, x, y, part);
}

}  // namespace vitrine
