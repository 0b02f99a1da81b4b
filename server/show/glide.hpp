#pragma once

// Things that move between two changes of the Show, each held as an anchor and read at an instant.
// An instant is in seconds on the machine's monotonic clock, which all processes share.

#include "show/param.hpp"

namespace vitrine {

/// A stretch of real time. One of no length is over from the beginning.
struct Span {
    double start = 0;
    double seconds = 0;

    /// From 0 to 1, evenly.
    double progress(double now) const;
    bool running(double now) const { return progress(now) < 1; }
    bool operator==(const Span&) const = default;
};

/// Where a value was when it began to move toward the one that is set.
struct Glide {
    Value from = 0.0;
    Span span;
    /// Of a flicked rotation, which slows down instead: the axis times the whole angle to go.
    Numbers turn;

    /// For a plain number on its way to `to`.
    double number_at(double to, double now) const;
    bool operator==(const Glide&) const = default;
};

/// Whether a parameter has values in between. The others change by a cross-fade of the picture.
bool glides(const ParamSpec& spec);
/// The value `progress` of the way. A rotation takes the short way round.
Value between(const ParamSpec& spec, const Value& from, const Value& to, double progress);

/// A rate and its integral over the show's time. `speed` is that of the show's clock, which must
/// have been the same ever since `at`.
struct Motion {
    double integral = 0;
    double at = 0;
    double rate = 0;
    Glide rate_glide;
    Glide offset;  ///< added to the integral, and gliding to 0
    /// How often the integral was set. What a binding has added to it goes each time.
    std::uint64_t settings = 0;

    double rate_at(double now) const { return rate_glide.number_at(rate, now); }
    double integral_at(double speed, double now) const;
    /// The same motion, anchored at `now`.
    Motion anchored(double speed, double now) const;
    bool operator==(const Motion&) const = default;
};

}  // namespace vitrine
