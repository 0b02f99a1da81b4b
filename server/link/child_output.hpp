#pragma once

#include <string>

#include "base/descriptor.hpp"
#include "base/rate_limit.hpp"

namespace vitrine {

/// A pipe for what a child prints, which goes on to the log. Given the server's own standard error,
/// a plugin would hang whenever nobody reads that.
class ChildOutput {
public:
    ChildOutput();

    int child_end() const { return child_end_.get(); }
    int fd() const { return own_end_.get(); }
    /// Logs the lines that have come, at a limited rate. Never waits.
    void forward();

private:
    Descriptor own_end_;
    Descriptor child_end_;
    std::string unfinished_;
    RateLimit lines_{5, 200};
};

}  // namespace vitrine
