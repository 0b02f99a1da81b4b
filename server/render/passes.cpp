#include "render/passes.hpp"

#include <fmt/format.h>

#include <cmath>

#include "host_glsl.hpp"
#include "loaders/glsl.hpp"
#include "render/software_passes.hpp"

namespace vitrine {

GLuint Passes::use(const char* file, const std::string& defines) {
    auto found = programs_.find(file + defines);
    if (found == programs_.end()) {
        GlslProgram source{.fragment = file, .preamble = defines};
        for (const vitrine_file& each : host_glsl::all) {
            source.files.push_back({each.name, each.name, {each.bytes, each.size}});
        }
        found = programs_.emplace(file + defines, compile_program(source)).first;
    }
    glUseProgram(found->second);
    return found->second;
}

void Passes::draw(GLuint program, const Surface* first, const Surface* second, double amount) {
    const auto uniform = [program](const char* name) {
        return glGetUniformLocation(program, name);
    };
    if (second) {
        glActiveTexture(GL_TEXTURE1);
        second->texture();
        glUniform1i(uniform("second"), 1);
        glActiveTexture(GL_TEXTURE0);
    }
    if (first) first->texture();
    glUniform1f(uniform("amount"), static_cast<float>(amount));
    glUniform2f(uniform("u_canvas"), 1, 1);
    glUniform4f(uniform("u_rect"), 0, 0, 1, 1);
    glBindVertexArray(no_attributes_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Passes::dim(const Surface& surface, double factor) {
    surface.bind();
    glEnable(GL_BLEND);
    glBlendFunc(GL_ZERO, GL_SRC_COLOR);
    draw(use("dim.frag"), nullptr, nullptr, factor);
    glDisable(GL_BLEND);
}

void Passes::mix(const Surface& from, const Surface& to, double amount, const Surface& result) {
    if (software_) return software_mix(from, to, amount, result);
    result.bind();
    draw(use("mix.frag"), &from, &to, amount);
}

void Passes::blend(const Surface& layer, const LayerArea& area, const Blending& how,
                   const Surface& canvas) {
    const auto define = [](const char* macro, Blend blend) {
        return fmt::format("#define {} blend_{}\n", macro,
                           blend_names.at(static_cast<std::size_t>(blend)));
    };
    const bool fading = how.progress < 1;
    const bool plain = how.blend == Blend::Normal && !fading;
    if (software_ && plain && area.aligned && how.opacity == 1) {
        const auto shift = [&](int at) { return static_cast<int>(std::lround(area.to_layer[at])); };
        return software_over(layer, area.bounds.moved(shift(4), shift(5)), canvas, area.bounds);
    }
    const std::string defines = (area.aligned ? "#define ALIGNED\n" : "") +
                                (plain ? "" : define("BLEND", how.blend)) +
                                (fading ? define("EARLIER_BLEND", how.earlier) : "");
    const GLuint program = use("blend.frag", defines);
    glUniform1f(glGetUniformLocation(program, "progress"), static_cast<float>(how.progress));
    glUniformMatrix3x2fv(glGetUniformLocation(program, "to_layer"), 1, GL_FALSE,
                         area.to_layer.data());

    const auto [x, y, width, height] = area.bounds;
    glEnable(GL_SCISSOR_TEST);
    glScissor(x, y, width, height);
    if (plain) {
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    } else {
        backdrop_.copy_from(canvas);
    }
    canvas.bind();
    draw(program, plain ? nullptr : &backdrop_, &layer, how.opacity);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
}

void Passes::stretch(const Surface& from, const PixelRect& area, const Surface& to) const {
    if (software_) return software_stretch(from, area, to);
    to.bind();
    from.bind_for_reading();
    glBlitFramebuffer(0, 0, from.size().width, from.size().height, area.x, area.y, area.right(),
                      area.top(), GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

void Passes::cut(const Surface& canvas, const LayerArea& area, Surface& part) {
    part.resize(area.size);
    const GLuint program = use("cut.frag");
    glUniformMatrix3x2fv(glGetUniformLocation(program, "to_canvas"), 1, GL_FALSE,
                         area.to_canvas.data());
    part.bind();
    draw(program, &canvas, nullptr, 1);
}

}  // namespace vitrine
