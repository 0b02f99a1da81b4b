#include "render/yardstick.hpp"

#include "host_glsl.hpp"
#include "loaders/glsl.hpp"

namespace vitrine {

Yardstick::Yardstick(PictureSize size)
    : program_(
          compile_program({.files = {{"pass", "textured.frag", host_glsl::textured_frag.bytes()}},
                           .fragment = "pass"})) {
    source_.resize(size);
    source_.clear();
    target_.resize(size);
}

void Yardstick::draw() {
    target_.bind();
    source_.texture();
    glUseProgram(program_);
    glUniform2f(glGetUniformLocation(program_, "u_canvas"), 1, 1);
    glUniform4f(glGetUniformLocation(program_, "u_rect"), 0, 0, 1, 1);
    glBindVertexArray(no_attributes_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace vitrine
