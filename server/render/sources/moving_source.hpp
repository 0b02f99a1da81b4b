#pragma once

#include "link/image_source.hpp"
#include "media_client/playback.hpp"
#include "render/sources/source.hpp"
#include "render/surface.hpp"

namespace vitrine {

/// A source whose frames vitrine-media decodes, for as long as it is drawn. It is clear until the
/// first one comes, and keeps the last.
class MovingSource : public Source {
public:
    MovingSource();

    bool update(const Moment& moment, PictureSize shown) final;
    SourceTexture texture(const Moment& /*moment*/) const final {
        return {frame_.texture(), frame_.size()};
    }
    std::optional<std::uint64_t> edition(const Moment& /*moment*/) const final {
        return frame_.edition();
    }
    void end_frame() final;

    /// Whether it was used in the last frame.
    bool drawn() const { return last_demand_.has_value(); }

protected:
    /// The most that any of its users asks for.
    struct Demand {
        PictureSize shown;
        double volume = 0;
    };

    virtual bool follow(const Moment& moment, const Demand& demand, const FrameTaker& take) = 0;
    virtual void rest() = 0;

private:
    Surface frame_;
    std::optional<Demand> demand_;
    std::optional<Demand> last_demand_;
};

/// Where a video lies on the show's clock.
struct VideoTiming {
    double start = 0;
    bool loop = true;

    auto operator<=>(const VideoTiming&) const = default;
};

class VideoSource : public MovingSource {
public:
    /// If it is `patient`, `update` waits for the frame, and throws a Problem if none comes.
    VideoSource(MediaProcessPool& pool, const ImageSource& image, VideoTiming timing, bool patient)
        : playback_(pool, image.source, image.seconds, timing.loop),
          start_(timing.start),
          patient_(patient) {}

private:
    bool follow(const Moment& moment, const Demand& demand, const FrameTaker& take) override;
    void rest() override { playback_.rest(); }

    VideoPlayback playback_;
    double start_;
    bool patient_;
};

/// A camera or a network stream. It is always ready, with whatever it has.
class LiveSource : public MovingSource {
public:
    LiveSource(MediaProcessPool& pool, const ImageSource& image)
        : playback_(pool, image.name, image.source, image.password) {}

    SourceState state() const { return {playback_.live(), playback_.error()}; }

private:
    bool follow(const Moment& moment, const Demand& demand, const FrameTaker& take) override;
    void rest() override { playback_.rest(); }

    LivePlayback playback_;
};

}  // namespace vitrine
