/* The table of GL entry points. Each plugin has its own, filled by the host. */
#define GLAD_GL_IMPLEMENTATION
#include <vitrine/gl.h>
