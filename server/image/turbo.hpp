#pragma once

#include <turbojpeg.h>

#include <memory>

namespace vitrine {

/// A TurboJPEG compressor or decompressor, for one thread at a time.
using Turbo = std::unique_ptr<void, decltype(&tjDestroy)>;

}  // namespace vitrine
