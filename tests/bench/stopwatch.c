/* A plugin that notes the real time of each frame in which what it is given has changed, in the
 * file that STOPWATCH names: whether `level` is above 0, and the green of `picture` in quarters. */

#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <vitrine/abi.h>

enum { GL_TEXTURE_2D = 0x0DE1, GL_RGBA = 0x1908, GL_UNSIGNED_BYTE = 0x1401, MOST_PIXELS = 4096 };

#define GL(host, name, ...) ((void (*)(__VA_ARGS__))(host)->get_proc_address(host, #name))

static const vitrine_param params[] = {
    {.id = "level", .type = VITRINE_PARAM_FLOAT, .max = {1}},
    {.id = "picture", .type = VITRINE_PARAM_IMAGE},
};

static int green_of(const vitrine_host* host, const vitrine_value* image) {
    static unsigned char pixels[MOST_PIXELS * 4];
    if (!image->text[0] || image->width * image->height > MOST_PIXELS) return 0;
    GL(host, glBindTexture, int, uint32_t)(GL_TEXTURE_2D, image->texture);
    GL(host, glGetTexImage, int, int, int, int, void*)
    (GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return pixels[1];
}

static int32_t render(void* host, const vitrine_frame* frame) {
    static int last = -1;
    const vitrine_value* picture = (const void*)((const char*)frame->values + frame->value_stride);
    const int seen = (frame->values[0].number[0] > 0) + green_of((vitrine_host*)host, picture) / 64;
    FILE* notes = seen == last ? NULL : fopen(getenv("STOPWATCH"), "a");
    last = seen;
    if (notes) {
        struct timespec now;
        clock_gettime(CLOCK_REALTIME, &now);
        fprintf(notes, "%d %lld.%09ld\n", seen, (long long)now.tv_sec, now.tv_nsec);
        fclose(notes);
    }
    return VITRINE_RENDER_DONE;
}

static void* create(const vitrine_host* host) {
    return (void*)host;
}

static void destroy(void* instance) {
    (void)instance;
}

const vitrine_effect* vitrine_effect_entry(void) {
    static const vitrine_effect effect = {.abi_version = VITRINE_ABI_VERSION,
                                          .size = sizeof effect,
                                          .id = "stopwatch",
                                          .params = params,
                                          .param_count = 2,
                                          .param_stride = sizeof(vitrine_param),
                                          .create = create,
                                          .destroy = destroy,
                                          .render = render};
    return &effect;
}
