#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "base/descriptor.hpp"

namespace vitrine {

/// What a process holds that a plugin can leak. Cheap enough to take around each call.
struct Holding {
    std::int64_t bytes = 0;        ///< of private, writable memory
    std::int64_t descriptors = 0;  ///< the lowest free number, which a leak drives up
};

/// Finds a plugin that leaks before others fail for want of what it has taken. Each is charged
/// with what the process gains during its calls. Past a limit, the process gives up and names it.
class GrowthWatch {
public:
    GrowthWatch();

    Holding now() const;
    /// Since this object was made.
    Holding growth() const;

    enum class Call { Create, Destroy, Setup, Steady };
    /// A Setup frame, such as the first or one at a new size, has reason to allocate.
    void charge(const std::string& effect, Call call, const Holding& before);
    /// For what no call accounts for, such as a plugin's own thread. `suspect` may be empty.
    void check_whole(const std::string& suspect) const;

private:
    struct Account {
        Holding held;
        std::int64_t steady_bytes = 0;
        int instances = 0;
    };

    Descriptor statm_;
    std::int64_t max_descriptors_;
    std::int64_t max_bytes_;
    Holding start_;
    std::map<std::string, Account> accounts_;
};

}  // namespace vitrine
