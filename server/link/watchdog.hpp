#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "link/ending.hpp"
#include "link/process_facts.hpp"

namespace vitrine {

/// Tells a child that hangs from one that is slow, from its pulse as seen every so often.
class Watchdog {
public:
    static constexpr double hang_seconds = 4.5;
    static constexpr double stop_seconds = 1;
    static constexpr double compile_seconds = 90;
    static constexpr double display_seconds = 30;

    /// `activity` is asked only in a silence.
    Silence look(const Pulse& pulse, double now, const std::function<Activity()>& activity);

private:
    double looked_ = 0;
    std::uint32_t beats_ = 0;
    std::uint32_t gl_calls_ = 0;
    std::optional<double> cpu_seconds_;
    double silent_ = 0;
    double stopped_ = 0;
    double compiling_ = 0;
};

}  // namespace vitrine
