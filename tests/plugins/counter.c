/* Fills its target with what it knows: red counts the frames that it has drawn, and green is the
 * canvas's width. With `keeps` it offers to keep its picture, and with `sharp` it asks to stay so.
 * Drawing takes `pixel_us` for each pixel, however fast the machine is. It starts in `steps`, and
 * blue counts those after which it was allowed to postpone its picture. */

#include <stdlib.h>
#include <unistd.h>
#include <vitrine/savings.h>

enum { KEEPS, SHARP, PIXEL_US, SPEED, IMAGE, STEPS, PARAM_COUNT };
enum { GL_COLOR_BUFFER_BIT = 0x4000 };

static const vitrine_param params[PARAM_COUNT] = {
    [KEEPS] = {.id = "keeps", .type = VITRINE_PARAM_BOOL},
    [SHARP] = {.id = "sharp", .type = VITRINE_PARAM_BOOL},
    [PIXEL_US] = {.id = "pixel_us", .type = VITRINE_PARAM_FLOAT, .max = {1000}},
    [SPEED] = {.id = "speed", .type = VITRINE_PARAM_RATE, .max = {1}},
    [IMAGE] = {.id = "image", .type = VITRINE_PARAM_IMAGE},
    [STEPS] = {.id = "steps", .type = VITRINE_PARAM_INT, .max = {255}},
};

typedef struct {
    const vitrine_host* host;
    uint8_t frames;
    uint8_t steps;
    uint8_t postponed;
} Counter;

#define GL(name, ...) ((void (*)(__VA_ARGS__))self->host->get_proc_address(self->host, #name))

static double number(const vitrine_frame* frame, size_t index) {
    return ((const vitrine_value*)((const char*)frame->values + index * frame->value_stride))
        ->number[0];
}

static void* create(const vitrine_host* host) {
    Counter* self = malloc(sizeof *self);
    if (self) *self = (Counter){.host = host};
    return self;
}

static int32_t render(void* instance, const vitrine_frame* frame) {
    Counter* self = instance;
    const vitrine_savings_extension* savings =
        self->host->get_extension(self->host, VITRINE_SAVINGS_EXTENSION);
    if (number(frame, SHARP) != 0) savings->stay_sharp(self->host);
    if (number(frame, KEEPS) != 0 && savings->keep_picture(self->host)) return VITRINE_RENDER_DONE;
    while (self->steps < number(frame, STEPS)) {
        ++self->steps;
        if (!savings->postpone_picture(self->host)) continue;
        ++self->postponed;
        return VITRINE_RENDER_DONE;
    }

    usleep((useconds_t)(number(frame, PIXEL_US) * frame->width * frame->height));
    const float red = (float)++self->frames / 255;
    const float blue = (float)self->postponed / 255;
    GL(glClearColor, float, float, float, float)(red, (float)frame->canvas_width / 255, blue, 1);
    GL(glClear, uint32_t)(GL_COLOR_BUFFER_BIT);
    return VITRINE_RENDER_DONE;
}

const vitrine_effect* vitrine_effect_entry(void) {
    static const vitrine_effect effect = {
        .abi_version = VITRINE_ABI_VERSION,
        .size = sizeof effect,
        .id = NAME,
        .flags = VITRINE_EFFECT_COVERS,
        .params = params,
        .param_count = PARAM_COUNT,
        .param_stride = sizeof params[0],
        .create = create,
        .destroy = free,
        .render = render,
    };
    return &effect;
}
