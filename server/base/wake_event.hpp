#pragma once

#include "base/descriptor.hpp"

namespace vitrine {

/// Lets one thread end another's poll.
class WakeEvent {
public:
    /// `purpose` says what could not be done, if it throws.
    explicit WakeEvent(const char* purpose = "eventfd");

    int fd() const { return event_.get(); }
    void set() const;
    /// Says whether it was set.
    bool clear() const;

private:
    Descriptor event_;
};

}  // namespace vitrine
