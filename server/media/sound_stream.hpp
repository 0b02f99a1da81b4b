#pragma once

#include <atomic>
#include <optional>
#include <span>

#include "media/pipeline.hpp"
#include "media_client/sound_protocol.hpp"

namespace vitrine {

/// Endless sound, as `sound_caps` says: a device's, or a file's round and round. Failures throw a
/// Problem.
class SoundStream {
public:
    explicit SoundStream(SoundInput input);

    /// A device makes it wait until there is that much.
    void read(std::span<float> samples);
    void skip(std::uint64_t samples);

private:
    void open();
    std::span<const float> take(std::uint64_t most);
    void refill();
    void start_over();
    void check_device();

    const SoundInput input_;
    /// Set by the pipeline's thread.
    std::atomic<bool> maybe_moved_ = false;
    std::optional<Pipeline> pipeline_;
    GstElement* source_ = nullptr;
    std::vector<float> buffer_;
    std::span<const float> unread_;
    /// In samples: decoded since the start, and in the whole file once its end has been met.
    std::uint64_t decoded_ = 0;
    std::uint64_t length_ = 0;
};

}  // namespace vitrine
