#pragma once

#include <string_view>

#include "image/picture.hpp"

namespace vitrine {

/// A QR code in black on a white square, on whole pixels and with its margin. `modules` is its rows
/// one after another, '1' for dark. The square is larger than `side` if it must be, and is clear
/// if there are no modules.
Picture qr_picture(std::string_view modules, int side);

}  // namespace vitrine
