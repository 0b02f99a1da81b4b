/* The host's extension for text: it shapes, wraps and paints, and the plugin gets pixels.
 *
 * Ask `get_extension` for VITRINE_TEXT_EXTENSION. The rules of abi.h hold here too. The functions
 * may be called only inside a call from the host, and touch no GL state. Lengths are in pixels,
 * and places count from the bottom left of the text's box.
 */
#ifndef VITRINE_TEXT_H
#define VITRINE_TEXT_H

#include <vitrine/abi.h>

#ifdef __cplusplus
extern "C" {
#endif

#define VITRINE_TEXT_EXTENSION "vitrine.text/1"

/* What comes after this much of a text is left out. */
#define VITRINE_TEXT_MAX_BYTES 16384
#define VITRINE_TEXT_MAX_PARAGRAPHS 500

/* The same in every script: left is left in Arabic too. */
enum { VITRINE_TEXT_LEFT = 0, VITRINE_TEXT_CENTER = 1, VITRINE_TEXT_RIGHT = 2 };

enum {
    VITRINE_TEXT_FONT_MISSING = 1, /* another font stands in */
    VITRINE_TEXT_CUT = 2,          /* the end is left out: past a limit, or no room */
    VITRINE_TEXT_RIGHT_TO_LEFT = 4 /* the first line is read that way */
};

typedef struct vitrine_text_spec {
    uint32_t size;
    uint32_t align;
    const char* text; /* shown as it is, never read as markup */
    /* An uploaded font's name, or a family, perhaps with a style: "DejaVu Serif Bold". NULL or
     * empty: the system's sans-serif. */
    const char* font;
    double font_size;  /* the em */
    double max_width;  /* lines wrap at this; 0: all is one line, with spaces for its breaks */
    double max_height; /* the font shrinks until the text is no higher than this; 0: no limit */
} vitrine_text_spec;

typedef struct vitrine_text_metrics {
    uint32_t size; /* set by the plugin */
    uint32_t flags;
    double font_size; /* after shrinking */
    double width;     /* of the box: the longest line, and all lines' height */
    double height;
    double ink[4]; /* left, bottom, right and top of what is painted, which may leave the box */
} vitrine_text_metrics;

typedef struct vitrine_text_area {
    uint32_t size;
    int32_t width;
    int32_t height;
    double x; /* where the area's bottom left lies */
    double y;
    double color[4]; /* sRGB, not premultiplied; of this, colour emoji take only the alpha */
    /* The plugin's own width * height * 4 bytes, aligned as malloc does. All are written:
     * premultiplied RGBA, the bottom row first. */
    uint8_t* pixels;
} vitrine_text_area;

typedef struct vitrine_text_layout vitrine_text_layout;

typedef struct vitrine_text_extension {
    uint32_t size;
    /* A layout that the plugin owns, or NULL after reporting why not. It takes far longer than a
     * frame's drawing, so keep the result. */
    vitrine_text_layout* (*lay_out)(const vitrine_host* host, const vitrine_text_spec* spec,
                                    vitrine_text_metrics* metrics);
    /* Returns 1, or 0 after reporting why not. */
    int32_t (*paint)(const vitrine_host* host, const vitrine_text_layout* layout,
                     const vitrine_text_area* area);
    void (*release)(const vitrine_host* host, vitrine_text_layout* layout);
    /* Changes when a font is uploaded, replaced or deleted: lay out again then. */
    uint64_t (*fonts_version)(const vitrine_host* host);
} vitrine_text_extension;

#ifdef __cplusplus
}
#endif

#endif
