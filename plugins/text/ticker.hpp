#pragma once

#include <map>
#include <vitrine/program.hpp>

#include "lettering.hpp"
#include "shaders.hpp"

/// One line that goes round and round. It may be millions of pixels long, so it is painted in
/// tiles as they come into view.
class Ticker {
public:
    /// Call when the lettering has changed.
    void forget_tiles() { tiles_.clear(); }

    /// The line repeats every `lap` pixels, and has moved by `widths` of the canvas to the left.
    void draw(const vitrine::Frame& frame, const Lettering& lettering, double lap, double widths) {
        const double offset = share_of_lap(frame, widths, lap) * lap + frame.origin().x;
        const double fraction = offset - std::floor(offset);
        const int bottom = std::max(static_cast<int>(lettering.min().y) - frame.origin().y, 0);
        const int top =
            std::min(static_cast<int>(lettering.max().y) - frame.origin().y, frame.size().y);
        frame.bind();
        glClear(GL_COLOR_BUFFER_BIT);
        if (top <= bottom) return;

        std::map<double, vitrine::Target> shown;
        for (int x = 0; x < frame.size().x;) {
            const double column = std::fmod(std::floor(offset) + x, lap);
            const double start = column - std::fmod(column, tile_width);
            const int width = static_cast<int>(std::min(start + tile_width, lap) - column);
            // A tile has one column more, since the last pixel lies between it and the next.
            const glm::ivec2 size(tile_width + 1, top - bottom);
            shown.insert(tiles_.extract(start));
            const auto [tile, is_new] = shown.try_emplace(start);
            if (is_new) lettering.paint(tile->second, {start, frame.origin().y + bottom}, size);

            frame.bind();
            glViewport(x, bottom, width, size.y);
            pass_.use()
                .set("u_canvas", glm::vec2(size))
                .set("u_rect", glm::vec4(column - start + fraction, 0, width, size.y))
                .bind("u_tile", tile->second.texture());
            pass_.draw();
            x += width;
        }
        tiles_ = std::move(shown);
    }

private:
    static constexpr double tile_width = 256;

    /// How far round it is, from 0 to 1. When a clock or a fade changes a lap's length, all the
    /// laps gone by would be counted anew, so the line is held where it was.
    double share_of_lap(const vitrine::Frame& frame, double widths, double lap) {
        const double laps_each_width = frame.canvas().x / lap;
        const double before = std::exchange(laps_each_width_, laps_each_width);
        const double recounted = before != 0 ? widths * (laps_each_width - before) : 0;
        correction_ = frame.seeked() ? 0 : glm::fract(correction_ - recounted);
        return glm::fract(widths * laps_each_width + correction_);
    }

    vitrine::FullscreenPass pass_{shaders::tile_frag};
    std::map<double, vitrine::Target> tiles_;  ///< by their first column
    double laps_each_width_ = 0;
    double correction_ = 0;
};
