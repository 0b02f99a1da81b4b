#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "media/gstreamer.hpp"

namespace vitrine {

/// A GStreamer pipeline, built from elements and never from text. Failures throw a Problem whose
/// cause is WrongValue for data that cannot be decoded, and Busy for what cannot be reached.
class Pipeline {
public:
    Pipeline();
    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;
    ~Pipeline();

    GstElement* get() const { return pipeline_.get(); }

    /// If the element is not installed, the Problem names its Debian package.
    GstElement* add(const char* factory);
    /// Adds a decodebin or a uridecodebin, which may use no demuxers but `demuxers`, and leads the
    /// first of its streams whose type begins with `media` into `next`.
    GstElement* add_decoder(const char* factory, const char* media, GstElement* next,
                            std::vector<std::string> demuxers = {});
    /// Leads the first stream of `from` whose type begins with `media` into `next`.
    static void link_when_found(GstElement* from, const char* media, GstElement* next);
    /// Adds the sink that `pull` reads.
    GstElement* add_sink(const char* caps);

    void play();
    /// Null if none comes in this many seconds, or the stream has ended.
    GstRef<GstSample> pull(double seconds);
    bool ended() const;
    /// Throws if an element has failed.
    void check();

    /// As in EXIF, from the stream's tags.
    int orientation();

private:
    GstRef<GstElement> pipeline_;
    GstRef<GstBus> bus_;
    GstElement* sink_ = nullptr;
    std::vector<std::string> demuxers_;
    std::string media_;
    std::string missing_decoder_;
    int orientation_ = 1;
};

}  // namespace vitrine
