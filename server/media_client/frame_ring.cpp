#include "media_client/frame_ring.hpp"

#include <semaphore.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <bit>
#include <ctime>
#include <new>

#include "image/formats.hpp"

namespace vitrine {
namespace {

/// Enough to bridge the seek at a loop. Only what is written to takes up memory.
constexpr std::size_t ring_slots = 6;
constexpr std::size_t ring_slot_bytes = std::size_t{4} * max_video_side * max_video_side;
constexpr std::size_t ring_header_bytes = std::size_t{64} << 10;
constexpr std::size_t ring_bytes = ring_header_bytes + ring_slots * ring_slot_bytes;

using PlayheadWords = std::array<std::uint64_t, sizeof(Playhead) / sizeof(std::uint64_t)>;

}  // namespace

struct FrameRing::Header {
    /// A sequence lock: odd while the playhead is being written.
    std::atomic<std::uint64_t> playhead_edition;
    std::array<std::atomic<std::uint64_t>, std::tuple_size_v<PlayheadWords>> playhead;
    std::atomic<std::uint64_t> pushed;
    std::atomic<std::uint64_t> popped;
    std::atomic<std::uint64_t> beats;
    sem_t news;
    std::array<FrameLabel, ring_slots> labels;
};

FrameRing::FrameRing(int memory, End end) {
    if (end == End::Reader && ftruncate(memory, ring_bytes) != 0) refuse_for_memory();
    void* start =
        mmap(nullptr, ring_bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_NORESERVE, memory, 0);
    if (start == MAP_FAILED) refuse_for_memory();
    header_ = end == End::Reader ? new (start) Header{} : static_cast<Header*>(start);
    if (end == End::Reader) sem_init(&header_->news, 1, 0);
}

FrameRing::~FrameRing() {
    munmap(header_, ring_bytes);
}

std::uint8_t* FrameRing::slot(std::uint64_t count) const {
    return reinterpret_cast<std::uint8_t*>(header_) + ring_header_bytes +
           count % ring_slots * ring_slot_bytes;
}

void FrameRing::set_playhead(const Playhead& playhead) {
    const auto words = std::bit_cast<PlayheadWords>(playhead);
    const bool cued = header_->playhead[0] != playhead.cue;
    ++header_->playhead_edition;
    for (std::size_t i = 0; i < words.size(); ++i) {
        header_->playhead[i] = words[i];
    }
    ++header_->playhead_edition;
    if (cued) sem_post(&header_->news);
}

std::optional<FrameLabel> FrameRing::peek(std::size_t index) const {
    const std::uint64_t count = header_->popped + index;
    if (index >= ring_slots || count >= header_->pushed) return std::nullopt;
    const FrameLabel label = header_->labels[count % ring_slots];
    // The writer reads strangers' files, so what it says is checked.
    const auto fits = [](int side) { return side >= 1 && side <= max_video_side; };
    if (!fits(label.size.width) || !fits(label.size.height)) return std::nullopt;
    return label;
}

const std::uint8_t* FrameRing::front() const {
    return slot(header_->popped);
}

void FrameRing::pop() {
    ++header_->popped;
    sem_post(&header_->news);
}

std::uint64_t FrameRing::beats() const {
    return header_->beats;
}

Playhead FrameRing::playhead() const {
    for (PlayheadWords words{};; sched_yield()) {
        const std::uint64_t edition = header_->playhead_edition;
        for (std::size_t i = 0; i < words.size(); ++i) {
            words[i] = header_->playhead[i];
        }
        if (edition % 2 == 0 && edition == header_->playhead_edition) {
            return std::bit_cast<Playhead>(words);
        }
    }
}

bool FrameRing::full() const {
    return header_->pushed - header_->popped >= ring_slots;
}

std::uint8_t* FrameRing::back() const {
    return slot(header_->pushed);
}

void FrameRing::push(const FrameLabel& label) {
    header_->labels[header_->pushed % ring_slots] = label;
    ++header_->pushed;
}

void FrameRing::beat() {
    ++header_->beats;
}

void FrameRing::wait() {
    constexpr long moment_ns = 250'000'000, second_ns = 1'000'000'000;
    timespec until{};
    clock_gettime(CLOCK_MONOTONIC, &until);
    until.tv_sec += (until.tv_nsec + moment_ns) / second_ns;
    until.tv_nsec = (until.tv_nsec + moment_ns) % second_ns;
    sem_clockwait(&header_->news, CLOCK_MONOTONIC, &until);
}

}  // namespace vitrine
