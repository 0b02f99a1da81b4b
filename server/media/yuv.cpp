#include "media/yuv.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

// Sums are of 16 bits, with 5 of them for the fraction, so that the compiler vectorises them well.

namespace vitrine {
namespace {

constexpr int fraction_bits = 5;

/// A row of one component, scaled to 16 bits.
using ComponentRow = std::vector<std::uint16_t>;

template <typename Sample>
void widen(const Sample* __restrict from, int step, int shift, std::uint16_t* __restrict to,
           int count) {
    for (int x = 0; x < count; ++x) {
        to[x] = static_cast<std::uint16_t>(from[x * step] << shift);
    }
}

void read_component(const GstVideoFrame& frame, int component, int y, ComponentRow& row) {
    const auto* start =
        GST_VIDEO_FRAME_COMP_DATA(&frame, component) +
        static_cast<std::ptrdiff_t>(y) * GST_VIDEO_FRAME_COMP_STRIDE(&frame, component);
    const int step = GST_VIDEO_FRAME_COMP_PSTRIDE(&frame, component);
    const int count = GST_VIDEO_FRAME_COMP_WIDTH(&frame, component);
    const GstVideoFormatInfo& format = *frame.info.finfo;
    if (format.bits == 8 && step == 1) {
        widen(start, 1, 8, row.data(), count);
    } else if (format.bits == 8) {
        widen(start, step, 8, row.data(), count);
    } else {
        const int unused_bits =
            static_cast<int>(16 - format.depth[component] - format.shift[component]);
        widen(reinterpret_cast<const std::uint16_t*>(start), step / 2, unused_bits, row.data(),
              count);
    }
}

/// Each is what a whole sample of 16 bits adds to a sum.
struct YuvGains {
    explicit YuvGains(const GstVideoColorimetry& colorimetry) {
        // BT.709's, for a frame that names no matrix.
        double kr = 0.2126, kb = 0.0722;
        if (double r = 0, b = 0; gst_video_color_matrix_get_Kr_Kb(colorimetry.matrix, &r, &b)) {
            kr = r;
            kb = b;
        }
        const bool full = colorimetry.range == GST_VIDEO_COLOR_RANGE_0_255;
        const double luma_scale = full ? 1 : 255.0 / 219, chroma_scale = full ? 1 : 255.0 / 224;
        const auto gain = [](double factor) {
            return static_cast<std::int16_t>(std::lround(factor * (256 << fraction_bits)));
        };
        luma = gain(luma_scale);
        red_v = gain(chroma_scale * 2 * (1 - kr));
        blue_u = gain(chroma_scale * 2 * (1 - kb));
        green_u = gain(chroma_scale * -2 * kb * (1 - kb) / (1 - kr - kb));
        green_v = gain(chroma_scale * -2 * kr * (1 - kr) / (1 - kr - kb));
        offset = static_cast<std::int16_t>((1 << (fraction_bits - 1)) - (full ? 0 : luma / 16));
    }

    std::uint16_t luma;
    std::int16_t red_v, blue_u, green_u, green_v;
    std::int16_t offset;  ///< takes off the level of black, and rounds
};

/// What the chroma adds to each pixel of a row. `Repeats` pixels share one sample.
template <int Repeats>
void chroma_terms(const std::uint16_t* __restrict u, const std::uint16_t* __restrict v, int count,
                  YuvGains gains, std::int16_t* __restrict red, std::int16_t* __restrict green,
                  std::int16_t* __restrict blue) {
    const auto times = [](std::uint16_t sample, std::int16_t gain) {
        return static_cast<std::int16_t>(static_cast<std::int16_t>(sample ^ 0x8000) * gain >> 16);
    };
    for (int x = 0; x < count; ++x) {
        for (int i = Repeats * x; i < Repeats * (x + 1); ++i) {
            red[i] = static_cast<std::int16_t>(gains.offset + times(v[x], gains.red_v));
            green[i] = static_cast<std::int16_t>(gains.offset + times(u[x], gains.green_u) +
                                                 times(v[x], gains.green_v));
            blue[i] = static_cast<std::int16_t>(gains.offset + times(u[x], gains.blue_u));
        }
    }
}

void write_rgba(const std::uint16_t* __restrict luma, std::uint16_t gain,
                const std::int16_t* __restrict red, const std::int16_t* __restrict green,
                const std::int16_t* __restrict blue, const std::uint16_t* __restrict alpha,
                int count, std::uint16_t* __restrict pairs) {
    static_assert(std::endian::native == std::endian::little);
    for (int x = 0; x < count; ++x) {
        const auto light = static_cast<std::int16_t>(std::uint32_t{luma[x]} * gain >> 16);
        const auto level = [light](std::int16_t term) {
            const auto sum =
                static_cast<std::int16_t>(static_cast<std::int16_t>(light + term) >> fraction_bits);
            return std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), 255);
        };
        pairs[2 * x] = static_cast<std::uint16_t>(level(red[x]) | level(green[x]) << 8);
        pairs[2 * x + 1] = static_cast<std::uint16_t>(level(blue[x]) | (alpha[x] & 0xff00));
    }
}

}  // namespace

bool is_plain_yuv(const GstVideoInfo& info) {
    const GstVideoFormatInfo* format = info.finfo;
    const bool whole_bytes =
        format->bits == 8 || (GST_VIDEO_FORMAT_INFO_IS_LE(format) && format->n_planes > 1);
    return GST_VIDEO_FORMAT_INFO_IS_YUV(format) && whole_bytes && format->w_sub[1] <= 1 &&
           !(format->flags & (GST_VIDEO_FORMAT_FLAG_COMPLEX | GST_VIDEO_FORMAT_FLAG_TILED));
}

void yuv_to_rgba(const GstVideoFrame& from, GstVideoFrame& to) {
    const GstVideoFormatInfo& format = *from.info.finfo;
    const YuvGains gains(from.info.colorimetry);
    const int width = from.info.width;
    ComponentRow luma(width), u(width), v(width), alpha(width, 0xffff);
    std::vector<std::int16_t> red(width + 1), green(width + 1), blue(width + 1);
    const auto find_terms = format.w_sub[1] == 1 ? chroma_terms<2> : chroma_terms<1>;
    for (int y = 0; y < from.info.height; ++y) {
        if (y % (1 << format.h_sub[1]) == 0) {
            read_component(from, GST_VIDEO_COMP_U, y >> format.h_sub[1], u);
            read_component(from, GST_VIDEO_COMP_V, y >> format.h_sub[1], v);
            find_terms(u.data(), v.data(), GST_VIDEO_FRAME_COMP_WIDTH(&from, GST_VIDEO_COMP_U),
                       gains, red.data(), green.data(), blue.data());
        }
        read_component(from, GST_VIDEO_COMP_Y, y, luma);
        if (GST_VIDEO_INFO_HAS_ALPHA(&from.info)) read_component(from, GST_VIDEO_COMP_A, y, alpha);
        auto* row = static_cast<std::uint8_t*>(to.data[0]) +
                    static_cast<std::ptrdiff_t>(y) * to.info.stride[0];
        write_rgba(luma.data(), gains.luma, red.data(), green.data(), blue.data(), alpha.data(),
                   width, reinterpret_cast<std::uint16_t*>(row));
    }
}

}  // namespace vitrine
