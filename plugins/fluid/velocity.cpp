#include "velocity.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace fluid {

Velocity::Velocity(glm::ivec2 cells)
    : across_(cells + glm::ivec2(1, 0)),
      up_(cells + glm::ivec2(0, 1)),
      next_across_(across_),
      next_up_(up_),
      scratch_(cells),
      pressure_(cells) {}

void Velocity::drag(glm::vec2 place, float radius, glm::vec2 velocity, float share) {
    const auto pull = [&](glm::vec2 face) {
        const glm::vec2 away = (face - place) / radius;
        const float inside = std::max(1 - glm::dot(away, away), 0.0F);
        return share * inside * inside;
    };
    const glm::ivec2 low = glm::max(glm::ivec2(place - radius), 0);
    const glm::ivec2 high = glm::min(glm::ivec2(place + radius) + 1, cells() - 1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            if (x > 0) across_[y][x] += (velocity.x - across_[y][x]) * pull({x, y + 0.5});
            if (y > 0) up_[y][x] += (velocity.y - up_[y][x]) * pull({x + 0.5, y});
        }
    }
}

void Velocity::step(float seconds, float swirl, float friction) {
    confine_vorticity(std::min(swirl * seconds, 0.5F));
    advect(seconds, std::exp(-friction * seconds));
    project();
}

std::vector<glm::vec2> Velocity::at_centres() const {
    std::vector<glm::vec2> all(static_cast<size_t>(cells().x) * cells().y);
    auto next = all.begin();
    for (int y = 0; y < cells().y; ++y) {
        for (int x = 0; x < cells().x; ++x) {
            *next++ =
                glm::vec2(across_[y][x] + across_[y][x + 1], up_[y][x] + up_[y + 1][x]) / 2.0F;
        }
    }
    return all;
}

/// After Fedkiw, Stam and Jensen, "Visual Simulation of Smoke": a push round each peak of the curl.
void Velocity::confine_vorticity(float amount) {
    const glm::ivec2 size = cells();
    Field& curl = scratch_;  // at each cell's bottom left corner
    std::fill_n(curl[0], size.x, 0.0F);
    for (int y = 1; y < size.y; ++y) {
        curl[y][0] = 0;
        for (int x = 1; x < size.x; ++x) {
            curl[y][x] = up_[y][x] - up_[y][x - 1] - across_[y][x] + across_[y - 1][x];
        }
    }
    for (int y = 1; y < size.y - 1; ++y) {
        for (int x = 1; x < size.x - 1; ++x) {
            const glm::vec2 slope(std::abs(curl[y][x + 1]) - std::abs(curl[y][x - 1]),
                                  std::abs(curl[y + 1][x]) - std::abs(curl[y - 1][x]));
            const glm::vec2 push =
                slope * (0.5F * amount * curl[y][x] / (glm::length(slope) + 0.1F));
            across_[y][x] += push.y;
            across_[y - 1][x] += push.y;
            up_[y][x] -= push.x;
            up_[y][x - 1] -= push.x;
        }
    }
}

/// Each face takes the velocity from where its fluid was. The walls' stay 0.
void Velocity::advect(float seconds, float kept) {
    // Slower than this is at rest. It keeps a dying current clear of denormals, which are slow.
    const auto damped = [&](float speed) { return std::abs(speed) < 1e-6F ? 0 : kept * speed; };
    const glm::ivec2 size = cells();
    for (int y = 0; y < size.y; ++y) {
        for (int x = 1; x < size.x; ++x) {
            const float rise = (up_[y][x - 1] + up_[y][x] + up_[y + 1][x - 1] + up_[y + 1][x]) / 4;
            next_across_[y][x] =
                damped(across_.at(x - seconds * across_[y][x], y - seconds * rise));
        }
    }
    for (int y = 1; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const float run =
                (across_[y - 1][x] + across_[y - 1][x + 1] + across_[y][x] + across_[y][x + 1]) / 4;
            next_up_[y][x] = damped(up_.at(x - seconds * run, y - seconds * up_[y][x]));
        }
    }
    std::swap(across_, next_across_);
    std::swap(up_, next_up_);
}

void Velocity::project() {
    const glm::ivec2 size = cells();
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            scratch_[y][x] = across_[y][x + 1] - across_[y][x] + up_[y + 1][x] - up_[y][x];
        }
    }
    pressure_.solve(scratch_);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 1; x < size.x; ++x) {
            across_[y][x] -= scratch_[y][x] - scratch_[y][x - 1];
        }
        for (int x = 0; y > 0 && x < size.x; ++x) {
            up_[y][x] -= scratch_[y][x] - scratch_[y - 1][x];
        }
    }
}

}  // namespace fluid
