#pragma once

#include <vitrine/gl.h>

#include <algorithm>
#include <memory>

namespace vitrine {

/// Tells when GL has finished all that it was given before this was made.
class Fence {
public:
    Fence() : sync_(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0), glDeleteSync) { glFlush(); }

    /// Waits up to this long.
    bool passed(double seconds = 0) const {
        const auto nanoseconds = static_cast<GLuint64>(std::max(seconds, 0.0) * 1e9);
        return glClientWaitSync(sync_.get(), 0, nanoseconds) != GL_TIMEOUT_EXPIRED;
    }

private:
    std::unique_ptr<std::remove_pointer_t<GLsync>, PFNGLDELETESYNCPROC> sync_;
};

}  // namespace vitrine
