#include "show/flick.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/quaternion.hpp>

namespace vitrine {
namespace {

/// The speed is taken over at least this long, since single events jitter.
constexpr double measured_seconds = 0.04;
constexpr std::size_t longest_track = 64;
/// What is left of the turn goes with this power of the time that is left.
constexpr double slowing = 3;

}  // namespace

Numbers turned(const Numbers& rotation, const Numbers& turn) {
    const glm::dvec3 axis(turn[0], turn[1], turn[2]);
    const double angle = glm::length(axis);
    if (angle < 1e-12) return rotation;
    const glm::dquat q = glm::angleAxis(angle, axis / angle) *
                         glm::dquat(rotation[3], rotation[0], rotation[1], rotation[2]);
    return {q.x, q.y, q.z, q.w};
}

void extend_track(std::vector<TrackPoint>& track, const TrackPoint& point) {
    track.push_back(point);
    while (track.size() > longest_track ||
           (track.size() > 2 && point.time - track[1].time >= measured_seconds)) {
        track.erase(track.begin());
    }
}

std::optional<Glide> flick_of(const std::vector<TrackPoint>& track, double now) {
    const double seconds = track.empty() ? 0 : track.back().time - track.front().time;
    if (seconds < measured_seconds / 2) return std::nullopt;
    const double right = track.back().x - track.front().x;
    const double down = track.back().y - track.front().y;
    const double pixels = std::hypot(right, down);
    const double speed = pixels / pixels_per_radian / seconds;
    if (speed < slowest_flick) return std::nullopt;
    const double angle = std::min(speed, fastest_flick) * flick_seconds / slowing;
    return Glide{.span = {now, flick_seconds},
                 .turn = {angle * down / pixels, angle * right / pixels, 0}};
}

Numbers coasting(const Glide& flick, const Numbers& rest, double now) {
    const double left = std::pow(1 - flick.span.progress(now), slowing);
    return turned(rest, {-left * flick.turn[0], -left * flick.turn[1], -left * flick.turn[2]});
}

}  // namespace vitrine
