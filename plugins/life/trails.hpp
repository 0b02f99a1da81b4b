#pragma once

#include <vitrine/glow.hpp>

#include "cells.hpp"
#include "params.hpp"

namespace life {

/// Draws the cells, and remembers for that how long each has lived or been dead.
class Trails {
public:
    void start(const Cells& cells) {
        history_.resize(cells.grid());
        history_.front().clear();
        // Those that are there at the start count as grown.
        remember(cells, 2);
    }

    /// Takes note of the cells as they are `generations` after the last note.
    void remember(const Cells& cells, int generations) {
        history_.back().bind();
        cells.lend_to(remember_.use())
            .bind("u_history", history_.front().texture())
            .set("u_generations", static_cast<float>(generations));
        remember_.draw();
        history_.swap();
    }

    void draw(const vitrine::Frame& frame, const LifeParams& params, float fraction) {
        colors_.resize(history_.front().size());
        colors_.bind();
        tint_.use(frame, params)
            .bind("u_history", history_.front().texture())
            .set("u_fraction", fraction);
        tint_.draw();

        const vitrine::Frame small = glow_.begin(frame, std::max<int>(params.cell_size, 4));
        halo_.use(small, params).bind("u_colors", colors_.texture());
        halo_.draw();
        glow_.blur();

        frame.bind();
        show_.use(frame, params).bind("u_colors", colors_.texture()).set(glow_);
        show_.draw();
    }

    /// The longest trail, in generations. Older ones need not be noted.
    static constexpr int memory = 64;

private:
    vitrine::FullscreenPass remember_{shaders::remember_frag};
    vitrine::FullscreenPass tint_{shaders::tint_frag};
    vitrine::FullscreenPass halo_{shaders::halo_frag};
    vitrine::FullscreenPass show_{shaders::show_cells_vert, shaders::show_cells_frag};
    vitrine::PingPong history_{{.filter = GL_NEAREST}};
    vitrine::Target colors_{{.wrap = GL_REPEAT}};
    vitrine::Glow glow_;
};

}  // namespace life
