#include "render/reduced_drawing.hpp"

#include <cmath>

#include "base/clock.hpp"

namespace vitrine {
namespace {

/// The same pixels of a picture of another size, to the nearest.
PixelRect resized_rect(const PixelRect& rect, PictureSize from, PictureSize to) {
    const auto nearest = [](double at, int old_side, int side) {
        return static_cast<int>(std::lround(at * side / old_side));
    };
    const auto across = [&](int x) { return nearest(x, from.width, to.width); };
    const auto up = [&](int y) { return nearest(y, from.height, to.height); };
    return PixelRect::between(across(rect.x), up(rect.y), across(rect.right()), up(rect.top()));
}

/// With a margin, so that its edges have neighbours to be interpolated with.
TargetPlace reduced_place(const TargetPlace& place, double scale) {
    const auto side = [scale](int pixels) { return static_cast<int>(std::ceil(pixels * scale)); };
    const PictureSize canvas{side(place.canvas.width), side(place.canvas.height)};
    const PixelRect rect = resized_rect(place.rect, place.canvas, canvas);
    return {canvas, PixelRect::between(rect.x - 1, rect.y - 1, rect.right() + 1, rect.top() + 1)
                        .within(PixelRect::all_of(canvas))
                        .from_even()};
}

}  // namespace

void ReducedDrawing::note(Reduction& reduction, double seconds) {
    if (slow()) reduction.spent_seconds += seconds;
    // Its time says little while it is reduced, so it stays so until all are given their pixels.
    if (scale(reduction) < 1) return;
    slow_frames_ = seconds > reduction.slow_seconds ? std::min(slow_frames_ + 1, proof_frames) : 0;
}

void ReducedDrawing::draw(Reduction& reduction, const Passes& passes, const Moment& moment,
                          const Surface& target, const Draw& draw) {
    const auto timed = [&](const Moment& at, const Surface& into) {
        const double start = monotonic_now();
        const bool drawn = draw(at, into);
        if (drawn) note(reduction, monotonic_now() - start);
        return drawn;
    };
    if (scale(reduction) == 1) {
        picture_.resize({});
        below_.resize({});
        timed(moment, target);
        return;
    }

    const TargetPlace full = moment.place_of(target);
    const TargetPlace place = reduced_place(full, reduction.scale);
    Moment reduced = moment;
    reduced.place = place;
    if (const auto below = moment.live_images.find(below_image);
        below != moment.live_images.end()) {
        // A filter may count on its image having the size of its picture.
        reduced.live_images[below_image] = [&, below]() -> const Surface& {
            below_.resize(place.canvas);
            passes.stretch(below->second(), PixelRect::all_of(place.canvas), below_);
            return below_;
        };
    }
    picture_.resize(place.rect.size());
    if (!timed(reduced, picture_)) return;
    const PixelRect area = resized_rect(place.rect, place.canvas, full.canvas);
    passes.stretch(picture_, area.moved(-full.rect.x, -full.rect.y), target);
}

}  // namespace vitrine
