#pragma once

#include <optional>

#include "media/gstreamer.hpp"

namespace vitrine {

/// Times are in seconds from the video's first frame.
struct TimedSample {
    GstRef<GstSample> sample;
    double from = 0;
    double until = 0;
};

/// One stream of a file, read as fast as it is asked for. Calls wait, and throw a Problem.
class Track {
public:
    virtual ~Track() = default;

    /// The next sample is then one that begins at or before `time`, or the file's first.
    virtual void seek(double time) = 0;
    /// Nothing at the end. A frame lasts until the next begins, whatever the file says.
    virtual std::optional<TimedSample> next() = 0;
    virtual bool ended() const = 0;

    /// The length of the whole file as far as its headers tell, or 0.
    virtual double stated_seconds() const = 0;
    /// As in EXIF.
    virtual int orientation() { return 1; }
    /// The first frame's timestamp in the file.
    virtual double origin() const { return 0; }
};

}  // namespace vitrine
