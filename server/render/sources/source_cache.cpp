#include "render/sources/source_cache.hpp"

#include "base/clock.hpp"
#include "render/sources/qr_source.hpp"
#include "render/sources/surface_source.hpp"

namespace vitrine {

std::shared_ptr<Source> SourceCache::get(SourceRequest request) {
    if (request.image.kind != ImageKind::Video) request.timing = {};
    if (request.image.kind != ImageKind::Drawing && request.image.kind != ImageKind::QrCode)
        request.width = request.height = 0;
    Entry& entry = entries_[request];
    if (!entry.source) entry.source = open(request);
    entry.wanted = true;
    return entry.source;
}

std::shared_ptr<Source> SourceCache::open(const SourceRequest& request) {
    const ImageSource& image = request.image;
    const PictureSize shown{request.width, request.height};
    switch (image.kind) {
        case ImageKind::QrCode: return std::make_shared<QrSource>(image.source, shown);
        case ImageKind::Surface: return std::make_shared<SurfaceSource>(image.source);
        case ImageKind::Live: return std::make_shared<LiveSource>(processes_, image);
        case ImageKind::Video:
            return std::make_shared<VideoSource>(processes_, image, request.timing, !on_display_);
        default: return std::make_shared<StillSource>(image.source, request.cube, shown);
    }
}

void SourceCache::work(double seconds) {
    const double end = monotonic_now() + seconds;
    // A caller in mid-show gives a few milliseconds, which are not for waiting.
    const double wait_until = seconds > 0.01 ? end : 0;
    do {
        if (loading_ && loading_->loaded()) loading_.reset();
        for (auto at = entries_.begin(); !loading_ && at != entries_.end(); ++at) {
            const auto still = std::dynamic_pointer_cast<StillSource>(at->second.source);
            if (still && !still->loaded()) loading_ = still;
        }
    } while (loading_ && monotonic_now() < end && loading_->load_some(reader_, wait_until));
}

void SourceCache::end_frame() {
    for (auto at = entries_.begin(); at != entries_.end();) {
        Entry& entry = at->second;
        entry.source->end_frame();
        const bool kept = std::exchange(entry.wanted, false) || entry.source.use_count() > 1;
        at = kept ? std::next(at) : entries_.erase(at);
    }
}

SourceStates SourceCache::live_states() const {
    SourceStates states;
    for (const auto& [request, entry] : entries_) {
        const auto* live = dynamic_cast<const LiveSource*>(entry.source.get());
        if (live && live->drawn()) states[request.image.version] = live->state();
    }
    return states;
}

}  // namespace vitrine
