#pragma once

#include <string>

#include "image/picture.hpp"

// All of these drop alpha, which leaves the picture over black. Any thread may call them.

namespace vitrine {

/// `quality` is 1 to 100. From 90 up, colour is kept at full resolution.
std::string encode_jpeg(PictureView picture, int quality);

std::string encode_png(PictureView picture);

/// YUV4MPEG2 video is one header and then its frames: 4:4:4, BT.601, limited range.
std::string y4m_header(int width, int height, double fps);
std::string y4m_frame(PictureView picture);

}  // namespace vitrine
