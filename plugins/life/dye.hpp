#pragma once

#include <vitrine/glow.hpp>

#include "cells.hpp"
#include "params.hpp"

namespace life {

/// The diffusion model: a premultiplied colour for each cell, with row 0 at the top.
class Dye {
public:
    /// Starts with the colour of the living wherever `cells` has one. Black and white squares of
    /// a chessboard never mix under this rule, so soup is made coarse enough to stain both alike.
    void start(const vitrine::Frame& frame, const LifeParams& params, const Cells& cells,
               bool soup) {
        dye_.resize(cells.grid());
        cells.lend_to(stain_.use(frame, params)).set("u_grain", soup ? 6 : 1);
        for (const vitrine::Target* target : {&dye_.front(), &dye_.back()}) {
            target->bind();
            stain_.draw();
        }
    }

    void step(const vitrine::Frame& frame, const LifeParams& params, int generation) {
        dye_.back().bind();
        diffuse_.use(frame, params).bind("u_dye", dye_.front().texture());
        diffuse_.draw();
        dye_.swap();

        sources_.use(frame, params).set("u_generation", generation);
        draw_dabs(sources_, params.sources);
    }

    void paint(const vitrine::Frame& frame, const LifeParams& params, const Stroke& stroke) {
        brush_.use(frame, params).set("u_stroke", stroke.ends);
        for (const vitrine::Target* target : {&dye_.front(), &dye_.back()}) {
            target->bind();
            draw_dabs(brush_, 1);
        }
    }

    /// Blends from the last generation to this one as `fraction` goes from 0 to 1.
    void draw(const vitrine::Frame& frame, const LifeParams& params, float fraction) {
        show_.use(smooth_.begin(frame, std::max(params.cell_size / 2, 1)), params)
            .bind("u_last", dye_.back().texture())
            .bind("u_dye", dye_.front().texture())
            .set("u_fraction", fraction);
        show_.draw();
        smooth_.show(frame);
    }

private:
    void draw_dabs(vitrine::Program& program, int count) const {
        program.set("u_grid", dye_.front().size());
        vitrine::blend_over();
        glBindVertexArray(no_attributes_);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
        glDisable(GL_BLEND);
    }

    vitrine::FullscreenPass stain_{shaders::stain_frag};
    vitrine::FullscreenPass diffuse_{shaders::diffuse_frag};
    vitrine::FullscreenPass show_{shaders::show_dye_frag};
    vitrine::Program sources_{shaders::source_vert, shaders::dab_frag};
    vitrine::Program brush_{shaders::brush_vert, shaders::dab_frag};
    vitrine::VertexArray no_attributes_;
    vitrine::PingPong dye_{{.format = GL_RGBA32F, .wrap = GL_REPEAT}};
    vitrine::Glow smooth_;
};

}  // namespace life
