#include "media/vips_image.hpp"

#include <string_view>

namespace vitrine {

void throw_vips_failure() {
    const std::string text = vips_error_buffer();
    vips_error_clear();
    for (const char* sign : {"out of memory", "nsufficient memory", "annot allocate",
                             "llocation error", "creating thread"}) {
        if (text.find(sign) != std::string::npos) refuse_for_memory();
    }
    // Each line is "function: reason", and the first is the nearest to the cause.
    std::string_view line = std::string_view(text).substr(0, text.find('\n'));
    if (const std::size_t colon = line.find(": "); colon != std::string_view::npos) {
        line.remove_prefix(colon + 2);
    }
    throw VipsFailure{line.empty() ? "bad data" : std::string(line.substr(0, 200))};
}

void refuse_after_failure(PictureFormat format, const VipsFailure& failure) {
    for (const char* sign :
         {"runcated", "remature end", "nexpected end", "end of file", "bad seek"}) {
        if (failure.reason.find(sign) != std::string::npos) refuse_truncated(format);
    }
    refuse_damaged(format, failure.reason);
}

VipsPixels VipsStep::compute() const {
    std::size_t size = 0;
    VipsPixels pixels(vips_image_write_to_memory(get(), &size), g_free);
    if (!pixels) throw_vips_failure();
    return pixels;
}

void start_vips() {
    if (VIPS_INIT("vitrine-media") != 0) throw_vips_failure();
    // The cache knows a file's bytes by their address, which the next file may share.
    vips_cache_set_max(0);
    // The show needs the other cores.
    vips_concurrency_set(2);
}

}  // namespace vitrine
