#include "media/sound_stream.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/clock.hpp"
#include "base/problem.hpp"
#include "media/sound_devices.hpp"
#include "show/speakers.hpp"
#include "sound_analysis/sound_analyser.hpp"

namespace vitrine {

SoundStream::SoundStream(SoundInput input) : input_(std::move(input)) {
    gst_init(nullptr, nullptr);
    open();
}

void SoundStream::open() {
    Pipeline& pipeline = pipeline_.emplace();
    GstElement* convert = pipeline.add("audioconvert");
    gst_element_link_many(convert, pipeline.add("audioresample"), pipeline.add_sink(sound_caps),
                          nullptr);
    if (input_.file) {
        source_ = pipeline.add("filesrc");
        g_object_set(source_, "location", input_.name.c_str(), nullptr);
        gst_element_link(source_,
                         pipeline.add_decoder("decodebin", "audio/", convert,
                                              {"oggdemux", "wavparse", "aiffparse", "id3demux",
                                               "apedemux", "qtdemux", "matroskademux"}));
    } else {
        source_ = add_sound_device(pipeline, SoundDirection::In, input_.name);
        // Each buffer wakes five threads, which costs more than its analysis. Two steps halve that.
        const auto period = static_cast<gint64>(2 * SoundAnalyser::step_seconds * 1e6);
        g_object_set(source_, "latency-time", period, nullptr);
        set_if_present(source_, "client-name", "Vitrine");
        const auto note = +[](GstElement*, GParamSpec*, std::atomic<bool>* flag) { *flag = true; };
        g_signal_connect(source_, "notify::current-device", G_CALLBACK(note), &maybe_moved_);
        gst_element_link(source_, convert);
    }
    pipeline.play();
}

void SoundStream::read(std::span<float> samples) {
    while (!samples.empty()) {
        const std::span<const float> some = take(samples.size());
        std::ranges::copy(some, samples.begin());
        samples = samples.subspan(some.size());
    }
}

void SoundStream::skip(std::uint64_t samples) {
    while (samples > 0) {
        samples -= take(samples).size();
        if (length_ > 0) samples %= length_;
    }
}

std::span<const float> SoundStream::take(std::uint64_t most) {
    while (unread_.empty()) {
        refill();
    }
    const std::span<const float> taken =
        unread_.first(std::min<std::uint64_t>(most, unread_.size()));
    unread_ = unread_.subspan(taken.size());
    return taken;
}

void SoundStream::refill() {
    constexpr double most_waiting_seconds = 5;
    const double give_up = monotonic_now() + most_waiting_seconds;
    GstRef<GstSample> sample;
    while (!(sample = pipeline_->pull(0.05))) {
        if (input_.file && pipeline_->ended()) {
            start_over();
        } else if (monotonic_now() > give_up || pipeline_->ended()) {
            throw Problem(Cause::Busy, "no sound comes from it");
        }
    }
    check_device();
    GstBuffer* buffer = gst_sample_get_buffer(sample.get());
    buffer_.resize(gst_buffer_get_size(buffer) / sizeof(float));
    gst_buffer_extract(buffer, 0, buffer_.data(), buffer_.size() * sizeof(float));
    unread_ = buffer_;
    decoded_ += buffer_.size();
}

void SoundStream::start_over() {
    // Opening it again for every few samples would take longer than they last.
    constexpr double shortest_seconds = 0.05;
    length_ = std::exchange(decoded_, 0);
    if (static_cast<double>(length_) < 2 * shortest_seconds * sound_rate) {
        throw Problem(Cause::WrongValue,
                      fmt::format("it has less than {} seconds of sound", shortest_seconds));
    }
    open();
}

/// PulseAudio hands the stream of a device that is unplugged over to another, and reports no fault.
void SoundStream::check_device() {
    if (!maybe_moved_.exchange(false) || input_.name == default_sound_device) return;
    if (text_property(source_, "current-device") != input_.name)
        throw Problem(Cause::Busy, "it was unplugged");
}

}  // namespace vitrine
