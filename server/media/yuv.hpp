#pragma once

#include <gst/video/video.h>

// GStreamer's quick conversion of YUV comes out up to 5 levels too dark, and for more than 8 bits
// it has only a slow one.

namespace vitrine {

/// Whether `yuv_to_rgba` takes such frames.
bool is_plain_yuv(const GstVideoInfo& info);

/// By the matrix and range of `from`, within a level. Both are of one size.
void yuv_to_rgba(const GstVideoFrame& from, GstVideoFrame& to);

}  // namespace vitrine
