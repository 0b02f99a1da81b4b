/* A plugin in plain C that needs nothing but the ABI's header: `tint` left of `split`, and to the
 * right of it a grey that follows the phase of `speed`. */

#include <stdlib.h>
#include <vitrine/abi.h>

enum { TINT, SPLIT, SPEED, PARAM_COUNT };
enum { GL_TRIANGLES = 4 };

static const vitrine_param params[PARAM_COUNT] = {
    [TINT] = {.id = "tint", .type = VITRINE_PARAM_COLOR, .number = {1, 0.5, 0, 1}},
    [SPLIT] = {.id = "split", .type = VITRINE_PARAM_FLOAT, .number = {0.5}, .max = {1}},
    [SPEED] = {.id = "speed", .type = VITRINE_PARAM_RATE, .number = {0.1}, .max = {2}, .period = 1},
};

static const char shader[] =
    "uniform vec4 u_left, u_right;\n"
    "uniform float u_split;\n"
    "out vec4 color;\n"
    "void main() { color = gl_FragCoord.x < u_split ? u_left : u_right; }\n";

typedef struct {
    const vitrine_host* host;
    uint32_t program;
    uint32_t vertex_array;
} Plain;

/* Looks a GL function up for one call. A larger plugin would fill a table in `create`. */
#define GL(result, name, ...) \
    ((result(*)(__VA_ARGS__))self->host->get_proc_address(self->host, #name))

static const vitrine_value* value(const vitrine_frame* frame, size_t index) {
    return (const vitrine_value*)((const char*)frame->values + index * frame->value_stride);
}

static void* create(const vitrine_host* host) {
    const vitrine_file file = {"plain.frag", shader, sizeof shader - 1};
    const vitrine_program_source source = {
        .size = sizeof source, .file_count = 1, .files = &file, .fragment = file.name};
    Plain* self = malloc(sizeof *self);
    if (!self) return NULL;
    *self = (Plain){.host = host, .program = host->compile_program(host, &source)};
    if (!self->program) {
        free(self);
        return NULL;
    }
    GL(void, glGenVertexArrays, int, uint32_t*)(1, &self->vertex_array);
    return self;
}

static void destroy(void* instance) {
    Plain* self = instance;
    GL(void, glDeleteVertexArrays, int, const uint32_t*)(1, &self->vertex_array);
    GL(void, glDeleteProgram, uint32_t)(self->program);
    free(self);
}

static int uniform(const Plain* self, const char* name) {
    return GL(int, glGetUniformLocation, uint32_t, const char*)(self->program, name);
}

static void set4(const Plain* self, const char* name, double x, double y, double z, double w) {
    GL(void, glUniform4f, int, float, float, float, float)(uniform(self, name), x, y, z, w);
}

static int32_t render(void* instance, const vitrine_frame* frame) {
    const Plain* self = instance;
    const double* tint = value(frame, TINT)->number;
    const double split = value(frame, SPLIT)->number[0] * frame->canvas_width - frame->x;
    const double turns = value(frame, SPEED)->integral;
    const double grey = turns - (double)(int64_t)turns;

    GL(void, glUseProgram, uint32_t)(self->program);
    set4(self, "u_left", tint[0] * tint[3], tint[1] * tint[3], tint[2] * tint[3], tint[3]);
    set4(self, "u_right", grey, grey, grey, 1);
    GL(void, glUniform1f, int, float)(uniform(self, "u_split"), split);
    GL(void, glBindVertexArray, uint32_t)(self->vertex_array);
    GL(void, glDrawArrays, uint32_t, int, int)(GL_TRIANGLES, 0, 3);
    return VITRINE_RENDER_DONE;
}

const vitrine_effect* vitrine_effect_entry(void) {
    static const vitrine_effect effect = {
        .abi_version = VITRINE_ABI_VERSION,
        .size = sizeof effect,
        .id = "plain-c",
        .params = params,
        .param_count = PARAM_COUNT,
        .param_stride = sizeof params[0],
        .create = create,
        .destroy = destroy,
        .render = render,
    };
    return &effect;
}
