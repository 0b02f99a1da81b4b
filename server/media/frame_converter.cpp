#include "media/frame_converter.hpp"

#include <cmath>

#include "base/problem.hpp"
#include "image/arrange.hpp"
#include "image/light.hpp"
#include "image/scale.hpp"
#include "media/yuv.hpp"

namespace vitrine {
namespace {

class MappedFrame {
public:
    explicit MappedFrame(GstSample* sample) {
        const GstVideoInfo info = frame_info(sample);
        if (!gst_video_frame_map(&frame_, &info, gst_sample_get_buffer(sample), GST_MAP_READ)) {
            throw Problem(Cause::WrongValue, "a decoded frame cannot be read");
        }
    }
    MappedFrame(const MappedFrame&) = delete;
    MappedFrame& operator=(const MappedFrame&) = delete;
    ~MappedFrame() { gst_video_frame_unmap(&frame_); }

    const GstVideoFrame& get() const { return frame_; }

private:
    GstVideoFrame frame_{};
};

/// A frame like `model` in all but format and size, with no pixels yet.
GstVideoFrame frame_like(const GstVideoInfo& model, GstVideoFormat format, PictureSize size) {
    GstVideoFrame frame{};
    gst_video_info_set_format(&frame.info, format, size.width, size.height);
    frame.info.fps_n = model.fps_n;
    frame.info.fps_d = model.fps_d;
    frame.info.interlace_mode = model.interlace_mode;
    if (format == GST_VIDEO_INFO_FORMAT(&model)) {
        frame.info.colorimetry = model.colorimetry;
        frame.info.chroma_site = model.chroma_site;
    }
    return frame;
}

void place_planes(GstVideoFrame& frame, std::vector<std::uint8_t>& memory) {
    memory.resize(frame.info.size);
    for (guint plane = 0; plane < GST_VIDEO_FRAME_N_PLANES(&frame); ++plane) {
        frame.data[plane] = memory.data() + frame.info.offset[plane];
    }
}

PictureSize shrunk_to_cover(PictureSize size, PictureSize shown) {
    const double scale = std::max(static_cast<double>(shown.width) / size.width,
                                  static_cast<double>(shown.height) / size.height);
    if (scale <= 0 || scale >= 1) return size;
    const auto scaled = [scale](int side) {
        return std::max(1, static_cast<int>(std::lround(side * scale)));
    };
    return {scaled(size.width), scaled(size.height)};
}

}  // namespace

GstVideoInfo frame_info(GstSample* sample) {
    GstVideoInfo info;
    if (!gst_video_info_from_caps(&info, gst_sample_get_caps(sample)) || info.width < 1 ||
        info.height < 1) {
        throw Problem(Cause::WrongValue, "its frames are of an unknown kind");
    }
    return info;
}

PictureSize display_size(const GstVideoInfo& info, int orientation) {
    const double pixel_aspect = std::clamp(static_cast<double>(info.par_n) / info.par_d, 0.1, 10.0);
    const int width = std::max(1, static_cast<int>(std::lround(info.width * pixel_aspect)));
    return turned_size({width, info.height}, upright_turn(orientation));
}

void FrameConverter::Step::run(const GstVideoFrame& from, GstVideoFrame& to) {
    if (!converter_ || !gst_video_info_is_equal(&from_, &from.info) ||
        !gst_video_info_is_equal(&to_, &to.info)) {
        from_ = from.info;
        to_ = to.info;
        converter_.reset(gst_video_converter_new(
            &from_, &to_,
            gst_structure_new("options", GST_VIDEO_CONVERTER_OPT_RESAMPLER_METHOD,
                              GST_TYPE_VIDEO_RESAMPLER_METHOD, GST_VIDEO_RESAMPLER_METHOD_LINEAR,
                              GST_VIDEO_CONVERTER_OPT_DITHER_METHOD, GST_TYPE_VIDEO_DITHER_METHOD,
                              GST_VIDEO_DITHER_NONE, nullptr)));
        if (!converter_) throw Problem(Cause::WrongValue, "its frames cannot be converted");
    }
    gst_video_converter_frame(converter_.get(), &from, &to);
}

FrameLabel FrameConverter::convert(GstSample* sample, int orientation, PictureSize shown,
                                   std::uint8_t* pixels) {
    const MappedFrame decoded(sample);
    GstVideoFrame frame = decoded.get();
    const Turn turn = upright_turn(orientation);
    const PictureSize whole = fit_within(display_size(frame.info, orientation), max_video_side);
    const PictureSize upright = shrunk_to_cover(whole, shown);
    const PictureSize size = turned_size(upright, turn);

    if (size != PictureSize{frame.info.width, frame.info.height}) {
        const bool paletted = GST_VIDEO_FORMAT_INFO_HAS_PALETTE(frame.info.finfo);
        GstVideoFrame scaled = frame_like(
            frame.info, paletted ? GST_VIDEO_FORMAT_RGBA : GST_VIDEO_FRAME_FORMAT(&frame), size);
        place_planes(scaled, scaled_);
        scaling_.run(frame, scaled);
        frame = scaled;
    }
    GstVideoFrame rgba = frame_like(frame.info, GST_VIDEO_FORMAT_RGBA, size);
    const auto color = [&] {
        is_plain_yuv(frame.info) ? yuv_to_rgba(frame, rgba) : coloring_.run(frame, rgba);
    };
    if (orientation == 1) {
        // Writing the rows backwards is all the turn that it needs.
        rgba.data[0] = pixels + static_cast<std::size_t>(size.height - 1) * rgba.info.stride[0];
        rgba.info.stride[0] *= -1;
        color();
    } else {
        place_planes(rgba, unturned_);
        color();
        turn_picture_into({size.width, size.height, unturned_.data()}, turn, pixels);
    }
    if (GST_VIDEO_INFO_HAS_ALPHA(&frame.info)) {
        premultiply(pixels, static_cast<std::size_t>(size.width) * size.height);
    }
    return {.size = upright, .reduced = upright != whole};
}

}  // namespace vitrine
