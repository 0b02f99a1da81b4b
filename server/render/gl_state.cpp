#include "render/gl_state.hpp"

#include <vitrine/gl.h>

#include <algorithm>
#include <array>
#include <limits>

namespace vitrine {
namespace {

/// A fragment shader can count on this many.
constexpr GLuint texture_units = 16;

GLint gl_integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

void end_what_is_running() {
    for (const GLenum kind : {GL_SAMPLES_PASSED, GL_ANY_SAMPLES_PASSED, GL_PRIMITIVES_GENERATED,
                              GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN, GL_TIME_ELAPSED}) {
        GLint running = 0;
        glGetQueryiv(kind, GL_CURRENT_QUERY, &running);
        if (running) glEndQuery(kind);
    }
    // GL 3.3 cannot say whether these two are running, so the errors of ending them are dropped.
    glEndConditionalRender();
    glEndTransformFeedback();
    for (int left = 8; left > 0 && glGetError() != GL_NO_ERROR; --left) {
    }
}

void reset_switches() {
    for (const GLenum feature : {GL_BLEND,
                                 GL_COLOR_LOGIC_OP,
                                 GL_CULL_FACE,
                                 GL_DEPTH_CLAMP,
                                 GL_DEPTH_TEST,
                                 GL_FRAMEBUFFER_SRGB,
                                 GL_LINE_SMOOTH,
                                 GL_POLYGON_OFFSET_FILL,
                                 GL_POLYGON_OFFSET_LINE,
                                 GL_POLYGON_OFFSET_POINT,
                                 GL_POLYGON_SMOOTH,
                                 GL_PRIMITIVE_RESTART,
                                 GL_PROGRAM_POINT_SIZE,
                                 GL_RASTERIZER_DISCARD,
                                 GL_SAMPLE_ALPHA_TO_COVERAGE,
                                 GL_SAMPLE_ALPHA_TO_ONE,
                                 GL_SAMPLE_COVERAGE,
                                 GL_SAMPLE_MASK,
                                 GL_SCISSOR_TEST,
                                 GL_STENCIL_TEST}) {
        glDisable(feature);
    }
    for (GLenum plane = 0; plane < 8; ++plane) {
        glDisable(GL_CLIP_DISTANCE0 + plane);
    }
    for (const GLenum feature : {GL_DITHER, GL_MULTISAMPLE, GL_TEXTURE_CUBE_MAP_SEAMLESS}) {
        glEnable(feature);
    }
}

void reset_pipeline() {
    glBlendColor(0, 0, 0, 0);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ZERO);
    glClearColor(0, 0, 0, 0);
    glClearDepth(1);
    glClearStencil(0);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glCullFace(GL_BACK);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
    glDepthRange(0, 1);
    glFrontFace(GL_CCW);
    glLineWidth(1);
    glLogicOp(GL_COPY);
    glPointParameteri(GL_POINT_SPRITE_COORD_ORIGIN, GL_UPPER_LEFT);
    glPointSize(1);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    glPolygonOffset(0, 0);
    glProvokingVertex(GL_LAST_VERTEX_CONVENTION);
    glStencilFunc(GL_ALWAYS, 0, ~0U);
    glStencilMask(~0U);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
}

void reset_pixel_store() {
    for (const GLenum name : {GL_PACK_SWAP_BYTES, GL_PACK_ROW_LENGTH, GL_PACK_IMAGE_HEIGHT,
                              GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS, GL_PACK_SKIP_IMAGES,
                              GL_UNPACK_SWAP_BYTES, GL_UNPACK_ROW_LENGTH, GL_UNPACK_IMAGE_HEIGHT,
                              GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_IMAGES}) {
        glPixelStorei(name, 0);
    }
    glPixelStorei(GL_PACK_ALIGNMENT, 4);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
}

void reset_bindings() {
    glUseProgram(0);
    glBindVertexArray(0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glBindRenderbuffer(GL_RENDERBUFFER, 0);
    for (const GLenum target : {GL_ARRAY_BUFFER, GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER,
                                GL_UNIFORM_BUFFER, GL_TEXTURE_BUFFER}) {
        glBindBuffer(target, 0);
    }
    const GLuint units =
        std::clamp<GLuint>(gl_integer(GL_MAX_TEXTURE_IMAGE_UNITS), texture_units, 32);
    for (GLuint unit = units; unit-- > 0;) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindSampler(unit, 0);
        glBindTexture(GL_TEXTURE_2D, 0);
        glBindTexture(GL_TEXTURE_CUBE_MAP, 0);
    }
}

}  // namespace

void reset_gl_state() {
    end_what_is_running();
    reset_switches();
    reset_pipeline();
    reset_pixel_store();
    reset_bindings();
}

std::string gl_device_name() {
    const auto text = [](GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); };
    return std::string(text(GL_RENDERER)) + ", OpenGL " + text(GL_VERSION);
}

int gl_max_target_side() {
    GLint side = std::numeric_limits<GLint>::max();
    for (const GLenum name :
         {GL_MAX_TEXTURE_SIZE, GL_MAX_RENDERBUFFER_SIZE, GL_MAX_VIEWPORT_DIMS}) {
        std::array<GLint, 2> limits{side, side};
        glGetIntegerv(name, limits.data());
        side = std::min({side, limits[0], limits[1]});
    }
    return side;
}

bool gl_is_software() {
    const std::string name = gl_device_name();
    return name.find("llvmpipe") != std::string::npos || name.find("softpipe") != std::string::npos;
}

bool gl_has_extension(std::string_view name) {
    for (GLint index = gl_integer(GL_NUM_EXTENSIONS); index-- > 0;) {
        if (name == reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, index))) return true;
    }
    return false;
}

}  // namespace vitrine
