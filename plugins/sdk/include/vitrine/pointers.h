/* The host's extension for several pointers at once.
 *
 * Ask `get_extension` for VITRINE_POINTERS_EXTENSION. The rules of abi.h hold here too. An effect
 * with VITRINE_EFFECT_ALL_POINTERS among its flags is given everyone who presses on its layer; any
 * other gets the frame's one pointer. The function answers only inside `render`, and touches no GL
 * state.
 */
#ifndef VITRINE_POINTERS_H
#define VITRINE_POINTERS_H

#include <vitrine/abi.h>

#ifdef __cplusplus
extern "C" {
#endif

#define VITRINE_POINTERS_EXTENSION "vitrine.pointers/1"

enum { VITRINE_EFFECT_ALL_POINTERS = 8 };
enum { VITRINE_MAX_POINTERS = 16 };

enum {
    VITRINE_POINTER_DOWN = 1,   /* else it hovers */
    VITRINE_POINTER_PRESSED = 2 /* this is the first frame of its press */
};

/* This struct never grows. Places are 0 to 1 from the canvas's top left; a drag may go beyond. */
typedef struct vitrine_pointer {
    uint32_t id; /* the same all through one press, and then not soon again */
    uint32_t flags;
    double x;
    double y;
    double previous_x; /* in the frame before, or where its press began */
    double previous_y;
} vitrine_pointer;

typedef struct vitrine_pointers_extension {
    uint32_t size;
    /* Points `pointers` at this frame's, the oldest first, and returns their count. They are good
     * until `render` returns. A press is down in at least one frame, however short it was. */
    size_t (*read)(const vitrine_host* host, const vitrine_pointer** pointers);
} vitrine_pointers_extension;

#ifdef __cplusplus
}
#endif

#endif
