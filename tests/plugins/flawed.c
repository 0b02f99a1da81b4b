/* A plugin with the one flaw that NAME says, for `vitrine check` to find. It fills its target. */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <threads.h>
#include <vitrine/abi.h>

#define FLAW(name) (strcmp(NAME, name) == 0)
#define GL(name, ...) ((void (*)(__VA_ARGS__))host->get_proc_address(host, #name))

enum { GL_SCISSOR_TEST = 0x0C11, GL_TEXTURE_2D = 0x0DE1, GL_COLOR_BUFFER_BIT = 0x4000 };
enum { COUNT, WORD, PICTURE, PARAM_COUNT };

typedef struct {
    int number;
    int frames;
    int widest;
    uint32_t textures[1024];
    int texture_count;
} Flawed;

static const vitrine_host* host;
static int instances_made;
static const Flawed* newest;

static const vitrine_value* value(const vitrine_frame* frame, size_t index) {
    return (const vitrine_value*)((const char*)frame->values + index * frame->value_stride);
}

static void nap(long milliseconds) {
    thrd_sleep(&(struct timespec){.tv_nsec = milliseconds * 1000000}, NULL);
}

static void add_texture(Flawed* self) {
    uint32_t* texture = &self->textures[self->texture_count++];
    GL(glGenTextures, int, uint32_t*)(1, texture);
    GL(glBindTexture, uint32_t, uint32_t)(GL_TEXTURE_2D, *texture);
}

static void* create(const vitrine_host* new_host) {
    host = new_host;
    if (FLAW("fails-to-create")) {
        host->fail(host, "no luck");
        return NULL;
    }
    Flawed* self = calloc(1, sizeof *self);
    self->number = ++instances_made;
    add_texture(self);
    newest = self;
    return self;
}

static void destroy(void* instance) {
    Flawed* self = instance;
    if (FLAW("exits-in-destroy")) exit(3);
    if (FLAW("gl-error-in-destroy")) GL(glDeleteTextures, int, uint32_t*)(-1, self->textures);
    if (!FLAW("leaks-per-instance")) {
        GL(glDeleteTextures, int, uint32_t*)(self->texture_count, self->textures);
    }
    free(self);
}

static float shade(const Flawed* self, const vitrine_frame* frame) {
    if (FLAW("counts-instances")) return self->number / 16.0F;
    if (FLAW("remembers-frames")) return self->frames / 64.0F;
    if (FLAW("shares-state")) return self == newest ? 1 : 0;
    if (FLAW("keeps-largest-size")) return self->widest > 1000 ? 1 : 0;
    if (FLAW("ignores-rectangle")) return frame->width / 256.0F;
    return 0.5F;
}

static int32_t render(void* instance, const vitrine_frame* frame) {
    Flawed* self = instance;
    const int count = (int)value(frame, COUNT)->number[0];
    ++self->frames;
    if (frame->width > self->widest) self->widest = frame->width;

    if (FLAW("draws-nothing")) return VITRINE_RENDER_DONE;
    if (FLAW("crashes-when-tiny") && frame->width == 1) raise(SIGSEGV);
    if (FLAW("divides-by-zero") && count == 0) raise(SIGFPE);
    if (FLAW("overruns-on-long-text") && strlen(value(frame, WORD)->text) > 1000) abort();
    if (FLAW("gl-error-at-limit") && count == 8) GL(glEnable, uint32_t)(0x1234);
    if (FLAW("leaks-per-frame")) add_texture(self);
    if (FLAW("slow") && frame->width > 1000) nap(20);
    if (FLAW("never-catches-up")) {
        nap(50);
        return VITRINE_RENDER_AGAIN;
    }
    if (FLAW("leaves-holes")) {
        GL(glEnable, uint32_t)(GL_SCISSOR_TEST);
        GL(glScissor, int, int, int, int)(0, 0, frame->width, frame->height - 1);
    }
    GL(glClearColor, float, float, float, float)(shade(self, frame), 0, 0, 1);
    GL(glClear, uint32_t)(GL_COLOR_BUFFER_BIT);
    return VITRINE_RENDER_DONE;
}

static int32_t pick(void* instance, const vitrine_frame* frame, int32_t x, int32_t y, char* name,
                    size_t capacity) {
    (void)instance, (void)y, (void)name, (void)capacity;
    while (FLAW("hangs-in-pick") && x == frame->width - 1) {
        nap(100);
    }
    return 0;
}

static int32_t validate(const char* id, const char* text, char* message, size_t capacity) {
    snprintf(message, capacity, "%s cannot be %.10s", id, text);
    return !FLAW("refuses-default");
}

const vitrine_effect* vitrine_effect_entry(void) {
    static vitrine_param params[PARAM_COUNT] = {
        [COUNT] = {.id = "count", .type = VITRINE_PARAM_INT, .number = {4}, .max = {8}},
        [WORD] = {.id = "word", .type = VITRINE_PARAM_TEXT, .text = "hello"},
        [PICTURE] = {.id = "picture", .type = VITRINE_PARAM_INT},
    };
    static vitrine_effect effect = {
        .abi_version = VITRINE_ABI_VERSION,
        .size = sizeof effect,
        .id = NAME,
        .params = params,
        .param_count = PARAM_COUNT,
        .param_stride = sizeof params[0],
        .create = create,
        .destroy = destroy,
        .render = render,
        .pick = pick,
        .validate = validate,
    };
    if (FLAW("crashes-at-load")) raise(SIGSEGV);
    if (FLAW("other-abi")) effect.abi_version = 2;
    if (FLAW("default-out-of-range")) params[COUNT].number[0] = 9;
    if (FLAW("leaves-holes") || FLAW("flawless")) effect.flags = VITRINE_EFFECT_COVERS;
    if (FLAW("doubtful-params")) {
        params[COUNT].role = VITRINE_ROLE_SELECTION;
        params[WORD] = params[COUNT];
        params[WORD].id = "word";
        params[PICTURE].type = VITRINE_PARAM_IMAGE;
        params[PICTURE].text = "holiday";
    }
    return &effect;
}
