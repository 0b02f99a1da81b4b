#pragma once

#include <map>

#include "cli/check/verdict.hpp"

namespace vitrine {

/// Collects the GL errors that an effect's calls leave, which the server would drop.
class GlErrors {
public:
    explicit GlErrors(const Circumstances& now);
    GlErrors(const GlErrors&) = delete;
    GlErrors& operator=(const GlErrors&) = delete;

    void watch(const char* phase, const std::function<void()>& call);
    Verdict verdict() const;

private:
    const Circumstances& now_;
    bool driver_explains_ = false;
    std::string explanation_;
    /// Each kind of error, with the circumstances in which it was first seen.
    std::map<std::string, std::string> seen_;
};

}  // namespace vitrine
