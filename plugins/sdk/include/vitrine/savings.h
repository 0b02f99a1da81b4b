/* The host's extension for work that it may, and may not, save on an effect.
 *
 * Ask `get_extension` for VITRINE_SAVINGS_EXTENSION. The rules of abi.h hold here too. The
 * functions count only inside `render`, and touch no GL state. An effect that never calls them is
 * drawn in every frame.
 */
#ifndef VITRINE_SAVINGS_H
#define VITRINE_SAVINGS_H

#include <vitrine/abi.h>

#ifdef __cplusplus
extern "C" {
#endif

#define VITRINE_SAVINGS_EXTENSION "vitrine.savings/1"

typedef struct vitrine_savings_extension {
    uint32_t size;
    /* Says that this frame is like the last, provided that the values, the rates' integrals, the
     * images' pixels, the pointer and the sizes are. Returns 1 if they are and the target still
     * holds that picture: then draw nothing. An effect without VITRINE_EFFECT_COVERS gets 0. */
    int32_t (*keep_picture)(const vitrine_host* host);
    /* Says that this instance must never be drawn with fewer pixels to keep the frame rate. Laying
     * out a text says so too. */
    void (*stay_sharp)(const vitrine_host* host);
    /* Asks to go on with a long start in the next call. Returns 1 if the host has another picture
     * to show meanwhile: then draw nothing into the target, and return. With 0, finish now. */
    int32_t (*postpone_picture)(const vitrine_host* host);
} vitrine_savings_extension;

#ifdef __cplusplus
}
#endif

#endif
