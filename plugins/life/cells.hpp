#pragma once

#include <algorithm>
#include <cstdint>
#include <random>
#include <vector>
#include <vitrine/program.hpp>
#include <vitrine/target.hpp>

#include "notation.hpp"
#include "shaders.hpp"

namespace life {

/// The pointer's path since the last frame, in cells from the top left.
struct Stroke {
    glm::vec4 ends;
    int brush;
};

/// Which cells live. Each texel holds 32 of a row as its bits, and row 0 is the top one.
class Cells {
public:
    /// Starts from a pattern in the middle. What does not fit is cut off.
    void start(glm::ivec2 grid, const Pattern& pattern) {
        std::vector<std::uint32_t> words = resize(grid);
        const glm::ivec2 corner = (grid - glm::ivec2(pattern.width, pattern.height)) / 2;
        for (const Run& run : pattern.runs) {
            const int y = corner.y + run.y;
            if (y < 0 || y >= grid.y) continue;
            const int end = std::min(corner.x + run.x + run.length, grid.x);
            for (int x = std::max(corner.x + run.x, 0); x < end; ++x) {
                words[y * size().x + x / 32] |= 1U << (x % 32);
            }
        }
        upload(words);
    }

    /// Starts from soup in which three cells in eight live.
    void start(glm::ivec2 grid, int seed) {
        std::vector<std::uint32_t> words = resize(grid);
        std::mt19937 random(seed);
        for (std::uint32_t& word : words) {
            word = random();
            word |= random();
            word &= random();
        }
        upload(words);
    }

    /// With `top_up`, now and then a patch of fresh soup is dropped in.
    void step(const Rule& rule, int generation, int seed, bool top_up) {
        use(step_)
            .set("u_born", rule.born)
            .set("u_survives", rule.survives)
            .set("u_chance", glm::ivec2(generation, seed))
            .set("u_top_up", top_up);
        finish(step_);
    }

    void paint(const Stroke& stroke) {
        use(paint_).set("u_stroke", stroke.ends).set("u_brush", static_cast<float>(stroke.brush));
        finish(paint_);
    }

    /// Sets what cells.glsl needs.
    vitrine::Program& lend_to(vitrine::Program& program) const {
        return program.bind("u_cells", words_.front().texture()).set("u_grid", grid_);
    }

    glm::ivec2 grid() const { return grid_; }
    glm::ivec2 size() const { return words_.front().size(); }

private:
    std::vector<std::uint32_t> resize(glm::ivec2 grid) {
        grid_ = grid;
        words_.resize({(grid.x + 31) / 32, grid.y});
        return std::vector<std::uint32_t>(static_cast<std::size_t>(size().x) * size().y);
    }

    void upload(const std::vector<std::uint32_t>& words) const {
        glBindTexture(GL_TEXTURE_2D, words_.front().texture());
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size().x, size().y, GL_RED_INTEGER, GL_UNSIGNED_INT,
                        words.data());
    }

    vitrine::Program& use(vitrine::FullscreenPass& pass) {
        words_.back().bind();
        return lend_to(pass.use());
    }

    void finish(const vitrine::FullscreenPass& pass) {
        pass.draw();
        words_.swap();
    }

    vitrine::FullscreenPass step_{shaders::step_frag};
    vitrine::FullscreenPass paint_{shaders::paint_frag};
    vitrine::PingPong words_{{.format = GL_R32UI, .filter = GL_NEAREST}};
    glm::ivec2 grid_{0, 0};
};

}  // namespace life
