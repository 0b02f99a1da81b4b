#pragma once

#include "posix/descriptor.hpp"

namespace vitrine {

/// Lets one thread end another's poll.
class Doorbell {
public:
    /// `purpose` says what could not be done, if it throws.
    explicit Doorbell(const char* purpose = "eventfd");

    int fd() const { return event_.get(); }
    void ring() const;
    /// Says whether it had rung.
    bool silence() const;

private:
    Descriptor event_;
};

}  // namespace vitrine
