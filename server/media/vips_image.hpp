#pragma once

#include <vips/vips.h>

#include <memory>
#include <string>

#include "image/formats.hpp"

namespace vitrine {

/// What libvips said when an operation failed.
struct VipsFailure {
    std::string reason;
};

/// Takes libvips' last error, and throws it: as a Problem if memory was lacking.
[[noreturn]] void throw_vips_failure();

using VipsPixels = std::unique_ptr<void, void (*)(gpointer)>;

/// Owns one step of a libvips pipeline, which keeps those before it alive.
class VipsStep {
public:
    /// `make` is given the place for the image, and returns what libvips does.
    template <typename Make>
    explicit VipsStep(const Make& make) {
        VipsImage* image = nullptr;
        if (make(&image) != 0) throw_vips_failure();
        image_.reset(image);
    }

    /// Adds an operation of the form `vips_name(in, &out, arguments..., NULL)`.
    template <typename Operation, typename... Arguments>
    void apply(Operation operation, Arguments... arguments) {
        *this = VipsStep(
            [&](VipsImage** out) { return operation(image_.get(), out, arguments..., nullptr); });
    }

    /// Runs the pipeline.
    VipsPixels compute() const;

    VipsImage* get() const { return image_.get(); }
    VipsImage* operator->() const { return image_.get(); }

private:
    std::unique_ptr<VipsImage, void (*)(gpointer)> image_{nullptr, g_object_unref};
};

/// Starts libvips, the first time.
void start_vips();

[[noreturn]] void refuse_after_failure(PictureFormat format, const VipsFailure& failure);

/// Calls `read` with libvips started, and words its failure for the user.
template <typename Read>
auto with_vips(PictureFormat format, const Read& read) {
    try {
        start_vips();
        return read();
    } catch (const VipsFailure& failure) {
        refuse_after_failure(format, failure);
    }
}

}  // namespace vitrine
