#include "cli/check/trials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "base/percentile.hpp"
#include "cli/check/extremes.hpp"
#include "render/gl_state.hpp"

namespace vitrine {
namespace {

constexpr int opening_frames = 3;

/// A frame of the opening: a short stretch of the effect at its defaults.
Take opening_take(int frame) {
    return {.time = 1 + frame / 10.0};
}

Picture play_opening(TestRig::Run& run, float stale = 0) {
    Picture last;
    for (int frame = 0; frame < opening_frames; ++frame) {
        Take take = opening_take(frame);
        take.stale = stale;
        last = run.picture(take);
    }
    return last;
}

/// The share of a part's pixels that are plainly not those at its place in the whole.
double share_unlike(const Picture& part, const Picture& whole, const CanvasPart& place) {
    const auto alike = [](int a, int b) { return std::abs(a - b) <= 16; };
    int unlike = 0;
    for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < part.width; ++x) {
            const std::uint8_t* pixel = part.at(x, y);
            if (!std::equal(pixel, pixel + 4, whole.at(place.x + x, place.y + y), alike)) ++unlike;
        }
    }
    return static_cast<double>(unlike) / (part.width * part.height);
}

}  // namespace

TestRig::Run& Trials::shared() {
    return shared_ ? *shared_ : shared_.emplace(rig_);
}

/// Shader files are offered the date, so in them this is no fault.
Verdict Trials::unsteady(const std::string& text) const {
    if (rig_.info().native) return {Grade::Fail, text};
    return {Grade::Advice, "the same frames give another picture, as when a shader reads the date"};
}

Verdict Trials::drawing() {
    TestRig::Run run(rig_);
    reference_ = play_opening(run);
    if (std::ranges::all_of(reference_.pixels, [](std::uint8_t byte) { return byte == 0; })) {
        return {Grade::Advice, "at its defaults the picture is empty"};
    }
    return {Grade::Pass, "created, drawn and destroyed"};
}

Verdict Trials::repeats() {
    now_.set("created again");
    if (play_opening(shared()).pixels != reference_.pixels) {
        return unsteady(
            "a new instance draws another picture for the same frames; take time from "
            "the frame, and seed what is random");
    }
    now_.set("");
    if (!rig_.info().stateful) {
        const Picture there = shared().picture({.time = 7, .seek = true});
        shared().draw({.time = 3, .seek = true});
        shared().draw({.time = 4});
        if (shared().picture({.time = 7, .seek = true}).pixels != there.pixels) {
            return unsteady("the picture depends on earlier frames; declare the effect stateful");
        }
    }
    steady_ = true;
    if (rig_.info().native && rig_.info().covers) {
        TestRig::Run run(rig_);
        if (play_opening(run, 1).pixels != reference_.pixels) {
            return {Grade::Fail,
                    "it declares that it covers the target, but what was there shows through"};
        }
    }
    return {Grade::Pass, "the same frames give the same picture"};
}

Verdict Trials::instances() {
    shared_.reset();
    Picture last;
    std::optional<TestRig::Run> other(std::in_place, rig_);
    for (int frame = 0; frame < opening_frames; ++frame) {
        if (frame == opening_frames - 1) {
            now_.set("after another instance was destroyed");
            other.reset();
        } else {
            now_.set("beside another instance");
        }
        last = shared().picture(opening_take(frame));
        if (other) other->draw({.size = {40, 50}, .time = 5.0 + frame});
    }
    if (steady_ && last.pixels != reference_.pixels) {
        return unsteady("a second instance changes the first one's picture; they share state");
    }
    return {Grade::Pass, "two run side by side"};
}

Verdict Trials::sizes() {
    std::vector<std::string> names;
    const Picture before = shared().picture({.seek = true});
    for (const PictureSize size : {PictureSize{1, 1}, {333, 77}, {77, 333}, {2049, 2}}) {
        now_.set("at " + names.emplace_back(fmt::format("{}x{}", size.width, size.height)));
        shared().draw({.size = size});
    }
    now_.set("");
    const Picture after = shared().picture({.seek = true});
    if (steady_ && !rig_.info().stateful && after.pixels != before.pixels) {
        return unsteady("after other sizes the picture is not what it was");
    }
    return {Grade::Pass, fmt::to_string(fmt::join(names, ", "))};
}

Verdict Trials::limits() {
    int tried = 0;
    for (const ParamSpec& spec : rig_.info().params) {
        for (const Value& value : extremes_of(spec)) {
            now_.set(fmt::format("with {} = {}", spec.id, excerpt(value_json(value))));
            ++tried;
            if (spec.type == ParamType::Text &&
                !rig_.effect().validate(spec.id, std::get<std::string>(value)).empty()) {
                continue;
            }
            Take take{.seek = true, .values = {{spec.id, value}}};
            shared().draw(take);
            // An effect with memory does its work in the step from one frame to the next.
            if (!rig_.info().stateful) continue;
            take.seek = false;
            take.time += 0.05;
            shared().draw(take);
        }
    }
    return {Grade::Pass, fmt::format("{} extreme values", tried)};
}

Verdict Trials::pointer() {
    Take take{.seek = true, .pointer = {.present = true, .down = true}};
    for (const double place : {0.0, 0.5, 1.0}) {
        now_.set(fmt::format("with the pointer at {0}, {0}", place));
        take.pointer.x = take.pointer.y = place;
        shared().draw(take);
        shared().pick();
        take.seek = false;
        take.time += 0.05;
    }
    return {Grade::Pass, "dragged and picked from corner to corner"};
}

Verdict Trials::part() {
    const Take take{.size = {192, 128}, .seek = true};
    const CanvasPart place{take.size, 72, 24};
    const Picture whole = shared().picture(take);
    now_.set("on a part of the canvas");
    const Picture part = shared().picture({.size = {96, 64}, .seek = true, .part = place});
    if (const double share = share_unlike(part, whole, place); steady_ && share > 0.02) {
        return {Grade::Advice,
                fmt::format("drawn by itself, a part of the canvas differs in {:.0f}% of its "
                            "pixels, so it would not suit a wall of displays",
                            share * 100)};
    }
    return {Grade::Pass, "a part of the canvas can be drawn by itself"};
}

Verdict Trials::cost() {
    constexpr double frame_at_60 = 1000.0 / 60;
    now_.set("at 1280x720");
    Take take{.size = {1280, 720}, .seek = true};
    shared().draw(take);
    take.seek = false;
    std::vector<double> times;
    const double end = monotonic_now() + 1;
    do {
        take.time += 1 / 60.0;
        const double start = monotonic_now();
        shared().draw(take);
        times.push_back((monotonic_now() - start) * 1000);
    } while (times.size() < 7 && monotonic_now() < end);

    const double median = percentile(times, 50);
    const std::string text = fmt::format("{:.1f} ms a frame at 1280x720{}", median,
                                         gl_is_software() ? " with no GPU" : "");
    if (median <= frame_at_60) return {Grade::Pass, text};
    return {Grade::Advice, text + ", too slow for 60 frames a second"};
}

Verdict Trials::leaks() {
    constexpr int frames = 8;
    const auto census_after = [&](int first) {
        for (int frame = first; frame < first + frames; ++frame) {
            shared().draw({.time = 2 + frame / 60.0, .seek = frame == 0});
        }
        return take_census();
    };
    const Census settled = census_after(0);
    const std::string piled_up = growth(settled, census_after(frames), frames);
    shared_.reset();
    if (!piled_up.empty()) {
        return {Grade::Fail, fmt::format("{} more after {} frames", piled_up, frames)};
    }
    const std::string left = growth(at_start_, take_census(), 1);
    if (left.empty()) return {Grade::Pass, "no GL object outlives its instance"};
    return {Grade::Fail, left + " left after the last instance was destroyed"};
}

}  // namespace vitrine
