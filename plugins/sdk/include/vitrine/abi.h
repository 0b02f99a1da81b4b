/* The boundary between Vitrine and a plugin, in plain C.
 *
 * A plugin built against version 1 loads in every later release. Fields are only ever appended:
 * a struct carries its `size` and an array its stride, so each side reads what it knows and no
 * more. Strings are UTF-8 and end in NUL. Nothing may be thrown across this boundary.
 */
#ifndef VITRINE_ABI_H
#define VITRINE_ABI_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define VITRINE_ABI_VERSION 1

/* A type that the host does not know fails the load. */
enum {
    VITRINE_PARAM_FLOAT = 1,
    VITRINE_PARAM_INT = 2,
    VITRINE_PARAM_RATE = 3,
    VITRINE_PARAM_BOOL = 4,
    VITRINE_PARAM_CHOICE = 5,
    VITRINE_PARAM_COLOR = 6,
    VITRINE_PARAM_POINT = 7,
    VITRINE_PARAM_ROTATION = 8,
    VITRINE_PARAM_TEXT = 9,
    VITRINE_PARAM_IMAGE = 10,
    VITRINE_PARAM_ENVIRONMENT = 11,
    VITRINE_PARAM_TRIGGER = 12
};

/* What a parameter means to the host. A role it does not know is ignored. */
enum {
    VITRINE_ROLE_NONE = 0,
    VITRINE_ROLE_VIEW = 1,      /* a rotation, turned by dragging */
    VITRINE_ROLE_ZOOM = 2,      /* a float, moved by wheel or pinch */
    VITRINE_ROLE_POINTER = 3,   /* a point that follows a drag */
    VITRINE_ROLE_SELECTION = 4, /* an int, set to the object under a click */
    VITRINE_ROLE_TEMPLATE = 5   /* a text with {placeholders}; in a guest's, braces are doubled */
};

/* A transition has the images `startImage` and `endImage` and the float `progress`. */
enum { VITRINE_KIND_GENERATOR = 0, VITRINE_KIND_FILTER = 1, VITRINE_KIND_TRANSITION = 2 };

enum {
    VITRINE_EFFECT_STATEFUL = 1, /* the picture depends on earlier frames */
    VITRINE_EFFECT_POINTER = 2,  /* reads the frame's pointer */
    VITRINE_EFFECT_COVERS = 4    /* writes every pixel and needs no depth: nothing is cleared */
};

enum {
    VITRINE_FRAME_SEEK = 1,            /* time jumped, or this is the instance's first frame */
    VITRINE_FRAME_POINTER_PRESENT = 2, /* the pointer's position means something */
    VITRINE_FRAME_POINTER_DOWN = 4
};

enum {
    VITRINE_RENDER_FAILED = -1,
    VITRINE_RENDER_DONE = 0,
    VITRINE_RENDER_AGAIN = 1 /* drawn, but still catching up: call again even if time stands */
};

enum {
    VITRINE_LOG_DEBUG = 0,
    VITRINE_LOG_INFO = 1,
    VITRINE_LOG_WARNING = 2,
    VITRINE_LOG_ERROR = 3
};

typedef struct vitrine_option {
    const char* value;
    const char* label; /* NULL: made from the value */
} vitrine_option;

typedef struct vitrine_param {
    const char* id; /* a C identifier; every other string may be NULL */
    uint32_t type;
    uint32_t role;
    double number[4]; /* the default of a number, bool, color, point or rotation */
    const char* text; /* the default of a choice, text, image or environment */
    double min[2];    /* a point uses both, a number the first */
    double max[2];
    double step;   /* a hint for controls; 0 for none */
    double period; /* a rate's integral may be wrapped at this with no visible change; 0: never */
    const char* unit;
    const char* label;
    const char* group;
    const char* description;
    const vitrine_option* options;
    uint32_t option_count;
    uint32_t option_stride;
} vitrine_param;

/* One parameter in one frame. */
typedef struct vitrine_value {
    double number[4]; /* a choice: its index; a bool, or a trigger in the frame that sees it: 1 */
    double integral;  /* a rate's, over time */
    const char* text; /* a choice's value, a text, or an image's name; never NULL */
    uint32_t texture; /* GL_TEXTURE_2D for an image, GL_TEXTURE_CUBE_MAP for an environment */
    int32_t width;
    int32_t height;
} vitrine_value;

/* The host owns a frame and all it refers to, textures too. They are good for one call. */
typedef struct vitrine_frame {
    uint32_t size;
    uint32_t flags;
    double time;  /* seconds on the show's clock */
    double delta; /* since this instance's last frame; 0 after a seek */
    int32_t canvas_width;
    int32_t canvas_height;
    int32_t x; /* the target's rectangle within the canvas, from the bottom left */
    int32_t y;
    int32_t width;
    int32_t height;
    double pointer_x; /* 0 to 1 from the canvas's top left */
    double pointer_y;
    const vitrine_value* values; /* in the order of the descriptor's parameters */
    uint32_t value_count;
    uint32_t value_stride;
    uint32_t framebuffer; /* the target: premultiplied sRGB, origin bottom left */
} vitrine_frame;

/* A file that is part of the plugin. This struct never grows. */
typedef struct vitrine_file {
    const char* name;
    const char* bytes;
    size_t size;
} vitrine_file;

/* GLSL with no #version line. The plugin owns all of it, and may free it after the call. */
typedef struct vitrine_program_source {
    uint32_t size;
    uint32_t file_count;
    const vitrine_file* files; /* the two shaders, and whatever they #include */
    const char* vertex;        /* a file's name; NULL: one triangle that covers the target */
    const char* fragment;
    const char* defines; /* lines put before both shaders, or NULL */
} vitrine_program_source;

/* Given to `create`, and good until `destroy` returns. Each function takes the host itself.
 * `log` may be called from any thread, the others only inside a call from the host. */
typedef struct vitrine_host vitrine_host;
struct vitrine_host {
    uint32_t size;
    void* context; /* the host's own */
    /* An OpenGL 3.3 core function. A plugin links no GL library. */
    void (*(*get_proc_address)(const vitrine_host* host, const char* name))(void);
    /* A linked program that the plugin owns, or 0 after reporting the error's file and line. */
    uint32_t (*compile_program)(const vitrine_host* host, const vitrine_program_source* source);
    /* An image file as a 2D texture that the plugin owns, or 0 after reporting why not. */
    uint32_t (*load_texture)(const vitrine_host* host, const vitrine_file* file);
    void (*log)(const vitrine_host* host, uint32_t level, const char* message);
    /* Tells the user what is wrong with a parameter's value. Repeats are dropped. */
    void (*report_value)(const vitrine_host* host, const char* param_id, const char* message);
    /* Says why the current call is about to return a failure. */
    void (*fail)(const vitrine_host* host, const char* message);
    /* NULL for an id that this host does not know. */
    const void* (*get_extension)(const vitrine_host* host, const char* id);
};

/* Constant, and readable with no GL context. All calls come from one thread. Before `create`,
 * `render`, `pick` and `destroy` the host makes its context current and resets GL's state to the
 * defaults; the plugin need restore nothing. */
typedef struct vitrine_effect {
    uint32_t abi_version;
    uint32_t size;
    const char* id; /* letters, digits, '-' and '_' */
    const char* name;
    const char* description;
    uint32_t kind;
    uint32_t flags;
    const vitrine_param* params;
    uint32_t param_count;
    uint32_t param_stride;
    /* A new instance, or NULL. Several may live at once. */
    void* (*create)(const vitrine_host* host);
    void (*destroy)(void* instance);
    /* Draws into the frame's framebuffer, which is bound and cleared to transparent, with its
     * viewport set. Returns a VITRINE_RENDER_ value. */
    int32_t (*render)(void* instance, const vitrine_frame* frame);

    /* The rest may be NULL. */

    /* The object at a pixel of the target, from the bottom left: 0 for none, negative for a
     * failure. May write its name. Draws only into targets of its own. */
    int32_t (*pick)(void* instance, const vitrine_frame* frame, int32_t x, int32_t y, char* name,
                    size_t name_capacity);
    /* Called with no instance and no GL before a text is accepted. Returns 1 if it is good, or 0
     * after writing why not. */
    int32_t (*validate)(const char* param_id, const char* text, char* message,
                        size_t message_capacity);
    const void* (*get_extension)(const char* id);
} vitrine_effect;

/* The one symbol that a plugin exports. */
__attribute__((visibility("default"))) const vitrine_effect* vitrine_effect_entry(void);

#ifdef __cplusplus
}
#endif

#endif
