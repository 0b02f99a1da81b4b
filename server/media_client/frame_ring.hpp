#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "image/picture.hpp"
#include "show/speakers.hpp"

namespace vitrine {

/// Larger frames are scaled down.
inline constexpr int max_video_side = 4096;

/// What the reader of a ring wants: an anchor, from which the writer knows the frame that is due at
/// any instant. Positions are in seconds, and count on through a video's loops.
struct Playhead {
    /// A new number asks the writer to begin anew at the position. 0 asks for nothing yet.
    std::uint64_t cue = 0;
    double position = 0;  ///< at the instant `at`
    double at = 0;
    double speed = 0;
    double volume = 0;
    /// Frames need be no larger than covers this.
    PictureSize shown;
    /// The id of the one that plays the sound, ended by a zero.
    std::array<char, max_sound_device_id + 1> device{};

    double position_at(double now) const { return position + speed * (now - at); }
};

struct FrameLabel {
    std::uint64_t cue = 0;
    /// The positions for which this is the frame.
    double from = 0;
    double until = 0;
    PictureSize size;
    bool reduced = false;  ///< to suit the playhead's `shown`
};

/// A queue of frames in shared memory, from vitrine-media to the process that draws them. The
/// reader never waits for the writer, which may die at any moment.
class FrameRing {
public:
    enum class End { Reader, Writer };

    /// The reader's end is made first. Throws a Problem.
    FrameRing(int memory, End end);
    FrameRing(const FrameRing&) = delete;
    FrameRing& operator=(const FrameRing&) = delete;
    ~FrameRing();

    // The reader's end.

    void set_playhead(const Playhead& playhead);
    /// The label of the frame that has `index` others before it, if there is one.
    std::optional<FrameLabel> peek(std::size_t index) const;
    /// The first frame's pixels, laid out as in a Picture.
    const std::uint8_t* front() const;
    void pop();
    /// Grows for as long as the writer is well.
    std::uint64_t beats() const;

    // The writer's end.

    Playhead playhead() const;
    bool full() const;
    /// Room for the next frame, while the ring is not full.
    std::uint8_t* back() const;
    void push(const FrameLabel& label);
    void beat();
    /// Waits a moment, or until the reader has taken a frame or given a cue.
    void wait();

private:
    struct Header;

    std::uint8_t* slot(std::uint64_t count) const;

    Header* header_;
};

}  // namespace vitrine
