#include "viewers/screenshots.hpp"

#include <cmath>

#include "base/clock.hpp"
#include "image/encode.hpp"
#include "link/message.hpp"

namespace vitrine {
namespace {

constexpr double unneeded_seconds = 3;
constexpr std::size_t feeds_kept = 16;

[[noreturn]] void too_busy() {
    throw Problem(Cause::Busy, "no picture was ready in time; try again");
}

std::string bytes_of(PictureView picture, int quality) {
    if (quality > 0) return encode_jpeg(picture, quality);
    if (quality == 0) return encode_png(picture);
    const std::size_t row_bytes = static_cast<std::size_t>(picture.width) * 4;
    std::string rows;
    rows.reserve(row_bytes * picture.height);
    for (int y = picture.height; y-- > 0;) {
        rows.append(reinterpret_cast<const char*>(picture.at(0, y)), row_bytes);
    }
    return rows;
}

}  // namespace

double next_beat(double beat, double fps) {
    return std::max(std::floor(beat * fps + 1.001), std::floor(monotonic_now() * fps)) / fps;
}

std::shared_ptr<const Shot> Screenshots::take(Framing framing, ShotRequest request,
                                              const std::stop_token& stop) {
    // A frame that was never drawn is from before the server's restart.
    if (request.after > renderer_.frames()) request.after = 0;
    std::unique_lock lock(mutex_);
    if (feeds_.size() > feeds_kept) {
        std::erase_if(feeds_, [](const auto& entry) { return entry.second.use_count() == 1; });
    }
    if (!feeds_.contains(framing)) feeds_[framing] = std::make_shared<Feed>();
    const std::shared_ptr<Feed> feed = feeds_[framing];

    for (;;) {
        const double now = monotonic_now();
        const Shot* last = feed->last.get();
        if (last && last->sequence >= request.sequence &&
            (last->taken >= request.not_before || last->frame == renderer_.frames()) &&
            (last->frame > request.after || now >= request.newer_until)) {
            return feed->last;
        }
        if (feed->busy == 0 || feed->busy_after > request.after) break;
        if (now >= request.deadline || stop.stop_requested()) too_busy();
        const double until = now < request.newer_until ? request.newer_until : request.deadline;
        feed->done.wait_until(lock, stop, time_point_at(until),
                              [&] { return feed->busy == 0 || feed->last.get() != last; });
    }

    ++feed->busy;
    feed->busy_after = request.after;
    lock.unlock();
    std::shared_ptr<const Shot> shot;
    const auto finish = [&] {
        lock.lock();
        --feed->busy;
        if (shot && (!feed->last || shot->frame >= feed->last->frame)) feed->last = shot;
        lock.unlock();
        feed->done.notify_all();
    };
    try {
        shot = produce(framing, request, stop);
    } catch (...) {
        finish();
        throw;
    }
    finish();
    return shot;
}

std::shared_ptr<std::size_t> Screenshots::lease_slot(double deadline, const std::stop_token& stop) {
    std::unique_lock lock(slots_->mutex);
    if (!slots_->freed.wait_until(lock, stop, time_point_at(deadline),
                                  [this] { return !slots_->taken.all(); })) {
        too_busy();
    }
    std::size_t index = 0;
    while (slots_->taken[index]) {
        ++index;
    }
    slots_->taken.set(index);
    return {new std::size_t(index), [slots = slots_](const std::size_t* slot) {
                const std::lock_guard freeing(slots->mutex);
                slots->taken.reset(*slot);
                slots->used.at(*slot) = monotonic_now();
                slots->freed.notify_one();
                delete slot;
            }};
}

std::shared_ptr<const Shot> Screenshots::produce(Framing framing, const ShotRequest& request,
                                                 const std::stop_token& stop) {
    const std::shared_ptr<std::size_t> slot = lease_slot(request.deadline, stop);
    const auto reply = renderer_.ask({{{"type", "capture"},
                                       {"sequence", request.sequence},
                                       {"after", request.after},
                                       {"newer_until", request.newer_until},
                                       {"width", framing.width},
                                       {"screen", framing.screen},
                                       {"slot", *slot}}},
                                     request.deadline, stop, slot);
    const Json& head = reply->head;
    const int width = read_int(head.at("width"), "width", 1, max_output_side);
    const int height = read_int(head.at("height"), "height", 1, max_output_side);
    const PictureView picture{width, height, renderer_.memory().slot(*slot, width, height)};
    const double taken = monotonic_now();
    ++encoded_;
    return std::make_shared<Shot>(Shot{bytes_of(picture, framing.quality),
                                       head.at("frame"),
                                       head.at("revision"),
                                       head.at("sequence"),
                                       taken,
                                       {width, height}});
}

void Screenshots::rest(double now) {
    {
        const std::lock_guard lock(mutex_);
        std::erase_if(feeds_, [now](const auto& entry) {
            const Feed& feed = *entry.second;
            return entry.second.use_count() == 1 &&
                   (!feed.last || now - feed.last->taken > unneeded_seconds);
        });
    }
    const std::lock_guard lock(slots_->mutex);
    for (std::size_t index = 0; index < SharedMemory::slots; ++index) {
        double& used = slots_->used.at(index);
        if (slots_->taken[index] || used == 0 || now - used < unneeded_seconds) continue;
        renderer_.memory().release(index);
        used = 0;
    }
}

}  // namespace vitrine
