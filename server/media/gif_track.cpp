#include "media/gif_track.hpp"

#include <gst/video/video.h>

#include <algorithm>

#include "image/files.hpp"
#include "image/formats.hpp"

namespace vitrine {

GifTrack::GifTrack(const std::string& path) : bytes_(read_picture_file(path)), starts_{0} {
    survey_picture(PictureFormat::Gif, bytes_);
    open_at(0);
    check_picture_size(PictureFormat::Gif, (*strip_)->Xsize,
                       vips_image_get_page_height(strip_->get()));
    int* delays = nullptr;
    int count = 0;
    vips_image_get_array_int(strip_->get(), "delay", &delays, &count);
    // Browsers show a frame of next to no delay for a tenth of a second, and GIFs rely on it.
    constexpr int shortest_ms = 20, default_ms = 100;
    for (std::int64_t i = 0, end_ms = 0; i < count; ++i) {
        end_ms += delays[i] < shortest_ms ? default_ms : delays[i];
        starts_.push_back(static_cast<double>(end_ms) / 1000);
    }
}

void GifTrack::open_at(std::size_t frame) {
    strip_ = with_vips(PictureFormat::Gif, [&] {
        return VipsStep([&](VipsImage** out) {
            return vips_gifload_buffer(
                bytes_.data(), bytes_.size(), out, "page", static_cast<int>(frame), "n", -1,
                "access", VIPS_ACCESS_SEQUENTIAL, "fail_on", VIPS_FAIL_ON_ERROR, nullptr);
        });
    });
    first_ = next_ = frame;
}

void GifTrack::seek(double time) {
    const auto after = std::upper_bound(starts_.begin() + 1, starts_.end() - 1, time);
    const std::size_t frame = after - starts_.begin() - 1;
    if (frame != next_) open_at(frame);
}

std::optional<TimedSample> GifTrack::next() {
    if (ended()) return std::nullopt;
    const int width = (*strip_)->Xsize, height = vips_image_get_page_height(strip_->get());
    VipsPixels pixels = with_vips(PictureFormat::Gif, [&] {
        VipsStep frame([&](VipsImage** out) {
            return vips_crop(strip_->get(), out, 0, static_cast<int>(next_ - first_) * height,
                             width, height, nullptr);
        });
        if (frame->Bands == 3) frame.apply(vips_bandjoin_const1, 255.0);
        return frame.compute();
    });
    GstVideoInfo info;
    gst_video_info_set_format(&info, GST_VIDEO_FORMAT_RGBA, width, height);
    const GstRef<GstCaps> caps(gst_video_info_to_caps(&info));
    const GstRef<GstBuffer> buffer(gst_buffer_new_wrapped(pixels.release(), info.size));
    ++next_;
    return TimedSample{
        GstRef<GstSample>(gst_sample_new(buffer.get(), caps.get(), nullptr, nullptr)),
        starts_[next_ - 1], starts_[next_]};
}

}  // namespace vitrine
