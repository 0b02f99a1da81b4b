#include <glm/common.hpp>
#include <optional>
#include <string>
#include <vitrine/effect.hpp>

#include "cells.hpp"
#include "dye.hpp"
#include "pace.hpp"
#include "params.hpp"
#include "trails.hpp"

namespace life {
namespace {

/// A change to any of these starts the world again.
struct Origin {
    glm::ivec2 grid{0, 0};
    bool diffusion = false;
    int seed = 0;
    bool operator==(const Origin&) const = default;
};

class Life {
public:
    vitrine::Drawn render(const vitrine::Frame& frame, const LifeParams& params) {
        const bool new_pattern = read_pattern(params);
        const int side = params.cell_size;
        const Origin origin{.grid = (frame.canvas() + side - 1) / side,
                            .diffusion = params.model == "diffusion",
                            .seed = pattern_ ? 0 : params.seed.value()};
        if (frame.seeked() || params.reset || new_pattern || origin != origin_) {
            origin_ = origin;
            start(frame, params);
        }

        pace_.follow(params.speed.integral(), params.step ? 1 : 0, cost());
        if (origin_.diffusion) {
            diffuse(frame, params);
        } else {
            live(frame, params);
        }
        return pace_.owed() > 0 ? vitrine::Drawn::Again : vitrine::Drawn::Done;
    }

private:
    /// Returns true if the pattern's text is new.
    bool read_pattern(const LifeParams& params) {
        if (params.pattern.value() == pattern_text_) return false;
        pattern_ = parse_pattern(params.pattern.value());
        pattern_text_ = params.pattern.value();
        return true;
    }

    void start(const vitrine::Frame& frame, const LifeParams& params) {
        const glm::ivec2 grid = origin_.grid;
        if (pattern_) {
            cells_.start(grid, *pattern_);
            if (pattern_->width > grid.x || pattern_->height > grid.y) {
                params.pattern.report("only the middle " + std::to_string(grid.x) + " x " +
                                      std::to_string(grid.y) +
                                      " cells fit in the picture: lower cell_size to see it all");
            }
        } else {
            cells_.start(grid, params.seed);
        }

        if (origin_.diffusion) {
            dye_.start(frame, params, cells_, !pattern_);
        } else {
            trails_.start(cells_);
        }

        if (frame.seeked()) {
            pace_.seek(params.speed.integral(), cost());
        } else {
            pace_.restart(params.speed.integral());
        }
    }

    void live(const vitrine::Frame& frame, const LifeParams& params) {
        Rule rule = parse_rule(params.rule.value());
        if (rule == conway && pattern_) rule = pattern_->rule.value_or(conway);

        // Noting every cell costs far more than a step does, so a large grid is noted less often.
        const int stride = 1 + origin_.grid.x * origin_.grid.y / 200'000;
        int unnoted = 0;
        for (int left = pace_.batch(cost()); left > 0; --left) {
            cells_.step(rule, pace_.next(), params.seed, !pattern_);
            ++unnoted;
            if (left == 1 || (pace_.owed() < Trails::memory && unnoted >= stride)) {
                trails_.remember(cells_, std::exchange(unnoted, 0));
            }
        }
        if (const std::optional<Stroke> painted = stroke(frame, params)) {
            cells_.paint(*painted);
            trails_.remember(cells_, 0);
        }
        trails_.draw(frame, params, fraction(params));
    }

    void diffuse(const vitrine::Frame& frame, const LifeParams& params) {
        for (int left = pace_.batch(cost()); left > 0; --left) {
            dye_.step(frame, params, pace_.next());
        }
        if (const std::optional<Stroke> painted = stroke(frame, params)) {
            dye_.paint(frame, params, *painted);
        }
        dye_.draw(frame, params, fraction(params));
    }

    std::optional<Stroke> stroke(const vitrine::Frame& frame, const LifeParams& params) {
        const std::optional<glm::vec2> from = std::exchange(held_at_, std::nullopt);
        if (!frame.pointer_down()) return std::nullopt;
        const glm::vec2 pixel = frame.pointer() * glm::vec2(frame.canvas());
        const glm::vec2 to = glm::floor(pixel / static_cast<float>(params.cell_size)) + 0.5F;
        held_at_ = to;
        return Stroke{.ends = {from.value_or(to), to}, .brush = params.brush};
    }

    /// At rest a generation is shown complete.
    static float fraction(const LifeParams& params) {
        return params.speed.value() > 0 ? Pace::fraction(params.speed.integral()) : 1;
    }

    std::int64_t cost() const {
        const glm::ivec2 texels = origin_.diffusion ? cells_.grid() : cells_.size();
        return std::int64_t{texels.x} * texels.y;
    }

    Origin origin_;
    std::string pattern_text_;
    std::optional<Pattern> pattern_;
    std::optional<glm::vec2> held_at_;
    Pace pace_;
    Cells cells_;
    Trails trails_;
    Dye dye_;
};

}  // namespace
}  // namespace life

VITRINE_EFFECT(life::Life, LifeParams, .id = "life", .name = "Life",
               .description = "Conway's Game of Life, or spreading colour. Paint on it.",
               .stateful = true, .pointer = true, .covers = true)
