/* The host's extension for signals: live numbers and texts, their history, and sound.
 *
 * Ask `get_extension` for VITRINE_SIGNALS_EXTENSION. The rules of abi.h hold here too. The
 * functions answer only inside `render`; elsewhere, and in a host that has no signals, as when it
 * checks a plugin, there are none and it is instant 0. They touch no GL state. What a frame has
 * asked for, it is drawn again for when that changes, in a pause too.
 *
 * Instants are seconds on a clock that has no set start, and that no pause, seek or speed affects.
 */
#ifndef VITRINE_SIGNALS_H
#define VITRINE_SIGNALS_H

#include <vitrine/abi.h>

#ifdef __cplusplus
extern "C" {
#endif

#define VITRINE_SIGNALS_EXTENSION "vitrine.signals/1"

enum { VITRINE_SIGNAL_HAS_NUMBER = 1 };

typedef struct vitrine_signal {
    uint32_t size; /* set by the plugin */
    uint32_t flags;
    double number;    /* the last that it was given, even if a text has come since */
    const char* text; /* NULL unless its last value is a text; good until the next `read` */
    double age;       /* seconds since its last value */
} vitrine_signal;

/* This struct never grows. */
typedef struct vitrine_sample {
    double instant;
    double number;
} vitrine_sample;

/* The latest moment of sound, after automatic gain. The arrays are good until `render` returns,
 * and each is given for the left channel and the right. */
typedef struct vitrine_sound {
    uint32_t size; /* set by the plugin */
    uint32_t wave_count;
    uint32_t spectrum_count;
    double age;
    double sample_rate;
    const float* wave[2];     /* from -1 to 1, the oldest first */
    const float* spectrum[2]; /* from 0 to 1, evenly from 0 Hz to half the sample rate */
} vitrine_sound;

typedef struct vitrine_signals_extension {
    uint32_t size;
    /* The frame's instant. */
    double (*now)(const vitrine_host* host);
    /* Returns 1, or 0 if there is no such signal. */
    int32_t (*read)(const vitrine_host* host, const char* name, vitrine_signal* signal);
    /* Points `samples` at a signal's numbers of the last so many seconds and the one before, the
     * oldest first, and returns their count. The further back, the more they are thinned out. They
     * are good until the next `history`. */
    size_t (*history)(const vitrine_host* host, const char* name, double seconds,
                      const vitrine_sample** samples);
    /* Returns 1, or 0 while nothing is listened to. */
    int32_t (*sound)(const vitrine_host* host, vitrine_sound* sound);
    /* Asks for a next frame even in a pause, for what moves with `now`. Unlike
     * VITRINE_RENDER_AGAIN it makes no screenshot wait. */
    void (*keep_drawing)(const vitrine_host* host);
} vitrine_signals_extension;

#ifdef __cplusplus
}
#endif

#endif
