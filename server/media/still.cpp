#include "media/still.hpp"

#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>

#include "base/descriptor.hpp"
#include "base/problem.hpp"
#include "image/arrange.hpp"
#include "image/decode.hpp"
#include "image/formats.hpp"
#include "image/light.hpp"
#include "image/scale.hpp"
#include "media/vips_image.hpp"

namespace vitrine {
namespace {

/// libvips has no loader for the first two but ImageMagick.
bool is_for_stb(PictureFormat format) {
    return format == PictureFormat::Bmp || format == PictureFormat::Tga ||
           format == PictureFormat::Hdr;
}

/// OpenEXR's loader reads only from a path.
VipsStep open_exr(std::string_view bytes) {
    const Descriptor file(memfd_create("exr", MFD_CLOEXEC));
    if (write(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes)) refuse_for_memory();
    const std::string path = fmt::format("/proc/self/fd/{}", file.get());
    const VipsStep image(
        [&](VipsImage** out) { return vips_openexrload(path.c_str(), out, nullptr); });
    check_picture_size(PictureFormat::Exr, image->Xsize, image->Ysize);
    return VipsStep([&](VipsImage** out) {
        *out = vips_image_copy_memory(image.get());
        return *out ? 0 : -1;
    });
}

/// `scale` is what an SVG is drawn at, and the least that a JPEG may be decoded at. An SVG read
/// from memory has no address, so librsvg follows no reference but to data inside it.
VipsStep open_still(PictureFormat format, std::string_view bytes, double scale = 1) {
    if (format == PictureFormat::Exr) return open_exr(bytes);
    const auto load = [&](auto loader, auto... options) {
        return VipsStep([&](VipsImage** out) {
            return loader(const_cast<char*>(bytes.data()), bytes.size(), out, "access",
                          VIPS_ACCESS_SEQUENTIAL, options..., nullptr);
        });
    };
    const auto load_whole = [&](auto loader) {
        return load(loader, "fail_on", VIPS_FAIL_ON_ERROR);
    };
    switch (format) {
        case PictureFormat::Jpeg: {
            // libjpeg's own shrinking is coarse, so the last halving is left to the resampler.
            const int shrink = scale <= 1.0 / 16 ? 8 : scale <= 1.0 / 8 ? 4 : scale <= 0.25 ? 2 : 1;
            return load(vips_jpegload_buffer, "fail_on", VIPS_FAIL_ON_ERROR, "shrink", shrink);
        }
        case PictureFormat::Png: return load_whole(vips_pngload_buffer);
        case PictureFormat::Gif: return load_whole(vips_gifload_buffer);
        case PictureFormat::WebP: return load_whole(vips_webpload_buffer);
        case PictureFormat::Tiff: return load_whole(vips_tiffload_buffer);
        case PictureFormat::Avif:
        case PictureFormat::Heic: return load_whole(vips_heifload_buffer);
        case PictureFormat::Svg: return load(vips_svgload_buffer, "scale", scale);
        default: throw Problem(Cause::WrongValue, "it is a video; a still picture is needed here");
    }
}

/// As stb_image and most editors take ink that has no profile.
void mix_inks(VipsStep& image) {
    if (image->BandFmt == VIPS_FORMAT_USHORT) image.apply(vips_msb);
    image.apply(vips_invert);
    const VipsStep paper(
        [&](VipsImage** out) { return vips_extract_band(image.get(), out, 3, nullptr); });
    image.apply(vips_extract_band, 0, "n", 3);
    image = VipsStep(
        [&](VipsImage** out) { return vips_multiply(image.get(), paper.get(), out, nullptr); });
    image.apply(vips_linear1, 1.0 / 255, 0.5, "uchar", TRUE);
    image.apply(vips_copy, "interpretation", VIPS_INTERPRETATION_sRGB);
}

void convert_to_srgb(VipsStep& image) {
    const void* profile = nullptr;
    std::size_t size = 0;
    if (vips_image_get_typeof(image.get(), VIPS_META_ICC_NAME) != 0 &&
        vips_image_get_blob(image.get(), VIPS_META_ICC_NAME, &profile, &size) == 0 &&
        vips_icc_is_compatible_profile(image.get(), profile, size)) {
        image.apply(vips_icc_transform, "srgb", "embedded", TRUE, "depth", 8, "intent",
                    VIPS_INTENT_RELATIVE, "black_point_compensation", TRUE);
    } else if (image->Type == VIPS_INTERPRETATION_CMYK) {
        mix_inks(image);
    }
    image.apply(vips_colourspace, VIPS_INTERPRETATION_sRGB);
}

void resize_to(VipsStep& image, PictureSize size) {
    if (size == PictureSize{image->Xsize, image->Ysize}) return;
    image.apply(vips_resize, static_cast<double>(size.width) / image->Xsize, "vscale",
                static_cast<double>(size.height) / image->Ysize, "kernel", VIPS_KERNEL_LINEAR);
}

Picture linear_picture(VipsStep image, PictureSize size, Turn turn, bool exr) {
    image.apply(vips_cast, VIPS_FORMAT_FLOAT);
    resize_to(image, size);
    if (exr) {
        // Its light is premultiplied, and libvips before 8.15 scales its alpha.
        const double opaque = vips_version(1) < 15 ? 255 : 1;
        const double scales[] = {1, 1, 1, 1 / opaque}, offsets[] = {0, 0, 0, 0};
        image.apply(vips_linear, scales, offsets, 4);
        image.apply(vips_unpremultiply, "max_alpha", 1.0);
    }
    const VipsPixels pixels = image.compute();
    const std::size_t count = static_cast<std::size_t>(image->Xsize) * image->Ysize;
    std::uint8_t* rgba = tone_map(static_cast<float*>(pixels.get()), image->Bands, count);
    premultiply(rgba, count);
    return turn_picture({image->Xsize, image->Ysize, rgba}, turn);
}

/// `size` is the upright one.
Picture upright_picture(VipsStep image, PictureFormat format, PictureSize size) {
    const Turn turn = upright_turn(vips_image_get_orientation(image.get()));
    size = turned_size(size, turn);
    if (image->Type == VIPS_INTERPRETATION_scRGB && (image->Bands == 3 || image->Bands == 4)) {
        return linear_picture(std::move(image), size, turn, format == PictureFormat::Exr);
    }
    convert_to_srgb(image);
    if (image->Bands > 4) image.apply(vips_extract_band, 0, "n", 4);
    if (image->Bands == 4) image.apply(vips_premultiply);
    resize_to(image, size);
    if (image->BandFmt != VIPS_FORMAT_UCHAR) image.apply(vips_linear1, 1.0, 0.5, "uchar", TRUE);
    if (image->Bands == 3) image.apply(vips_bandjoin_const1, 255.0);
    if (image->Bands != 4) refuse_damaged(format, "its channels are not colours");
    const VipsPixels pixels = image.compute();
    return turn_picture({image->Xsize, image->Ysize, static_cast<std::uint8_t*>(pixels.get())},
                        turn);
}

/// stb_image forgives some faults that libvips does not, and such files have always opened.
template <typename ByVips, typename ByStb>
auto read_still(PictureFormat format, const ByVips& by_vips, const ByStb& by_stb) {
    if (is_for_stb(format)) return by_stb();
    return with_vips(format, [&] {
        try {
            return by_vips();
        } catch (const VipsFailure&) {
            if (format != PictureFormat::Jpeg && format != PictureFormat::Png) throw;
            return by_stb();
        }
    });
}

}  // namespace

PictureSize measure_still(std::string_view bytes) {
    const PictureFormat format = picture_format(bytes);
    survey_picture(format, bytes);
    const auto by_vips = [&] {
        const VipsStep image = open_still(format, bytes);
        // A drawing's own size costs nothing.
        if (format != PictureFormat::Svg) check_picture_size(format, image->Xsize, image->Ysize);
        return turned_size({image->Xsize, image->Ysize},
                           upright_turn(vips_image_get_orientation(image.get())));
    };
    return read_still(format, by_vips, [&] { return measure_picture(bytes); });
}

Picture decode_still(std::string_view bytes, int max_side) {
    const PictureFormat format = picture_format(bytes);
    const auto by_vips = [&] {
        const PictureSize whole = measure_still(bytes);
        const double scale =
            std::min(1.0, static_cast<double>(max_side) / std::max(whole.width, whole.height));
        return upright_picture(open_still(format, bytes, scale), format,
                               fit_within(whole, max_side));
    };
    return read_still(format, by_vips, [&] { return decode_picture(bytes, max_side); });
}

Picture draw_svg(std::string_view bytes, int max_side, PictureSize shown) {
    const PictureSize own = measure_still(bytes);
    const double width = own.width, height = own.height;
    const double scale = std::min(std::max(shown.width / width, shown.height / height),
                                  max_side / std::max(width, height));
    return with_vips(PictureFormat::Svg, [&] {
        VipsStep image =
            open_still(PictureFormat::Svg, bytes, std::max(scale, 1 / std::min(width, height)));
        const PictureSize size = fit_within({image->Xsize, image->Ysize}, max_side);
        return upright_picture(std::move(image), PictureFormat::Svg, size);
    });
}

}  // namespace vitrine
