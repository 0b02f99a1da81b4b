#pragma once

#include <map>
#include <memory>

#include "render/sources/moving_source.hpp"
#include "render/sources/still_source.hpp"

namespace vitrine {

/// What a parameter asks for. Parameters that ask alike share one Source.
struct SourceRequest {
    ImageSource image;
    bool cube = false;
    VideoTiming timing;
    /// The layer's size, once it has stopped gliding.
    int width = 0;
    int height = 0;

    auto operator<=>(const SourceRequest&) const = default;
};

/// The sources of one GL context.
class SourceCache {
public:
    /// With no display to keep smooth, a video may wait for its frame.
    explicit SourceCache(bool on_display) : on_display_(on_display) {}
    SourceCache(const SourceCache&) = delete;
    SourceCache& operator=(const SourceCache&) = delete;
    ~SourceCache() { closing_.request_stop(); }

    std::shared_ptr<Source> get(SourceRequest request);

    /// Gets on with loading stills, for about this long. Between frames only.
    void work(double seconds);
    /// Also forgets the sources that nobody holds or has asked for in this frame.
    void end_frame();

    /// Of the live sources that were drawn in the last frame.
    SourceStates live_states() const;
    const ImageReader& reader() const { return reader_; }

private:
    struct Entry {
        std::shared_ptr<Source> source;
        bool wanted = true;
    };

    std::shared_ptr<Source> open(const SourceRequest& request);

    bool on_display_;
    std::stop_source closing_;
    MediaProcessPool processes_;
    ImageReader reader_{processes_, closing_.get_token()};
    std::map<SourceRequest, Entry> entries_;
    /// One still is read at a time, which bounds the memory.
    std::shared_ptr<StillSource> loading_;
};

}  // namespace vitrine
