// Fills the picture with one colour that tells what the host gave it. Tests write over the markers
// to give a copy another id, another colour or more parameters, as a rebuild would.

#include <cmath>
#include <cstdlib>
#include <cstring>

#include "bare_gl.hpp"

// A static in an inline function, and a thread_local, are what keep a careless host on old code.
inline const char* built_color() {
    static char marker[] = "@COLOR@ff0000";
    return marker + 7;
}

namespace {

char id_marker[40] = "@ID@probe";
char extra_marker[] = "@EXTRA@0";
thread_local int frames_on_thread = 0;

enum Index {
    Shows,
    Color,
    Level,
    Count,
    Flag,
    Spin,
    Note,
    Picture,
    Fire,
    Rotation,
    Distance,
    Center
};
enum Showing { TheColor, TheBuild, TheIntegral, TheFirings, ThePointer, TheFrames };

const vitrine_option showings[] = {{"color"},   {"build"},   {"integral"},
                                   {"firings"}, {"pointer"}, {"frames"}};

const vitrine_param params[] = {
    {.id = "shows",
     .type = VITRINE_PARAM_CHOICE,
     .options = showings,
     .option_count = 6,
     .option_stride = sizeof(vitrine_option)},
    {.id = "color", .type = VITRINE_PARAM_COLOR, .number = {1, 1, 1, 1}},
    {.id = "level", .type = VITRINE_PARAM_FLOAT, .number = {1}, .max = {1}},
    {.id = "count", .type = VITRINE_PARAM_INT, .number = {3}, .min = {1}, .max = {9}},
    {.id = "flag", .type = VITRINE_PARAM_BOOL},
    {.id = "spin", .type = VITRINE_PARAM_RATE, .min = {-10}, .max = {10}},
    {.id = "note", .type = VITRINE_PARAM_TEXT},
    {.id = "picture", .type = VITRINE_PARAM_IMAGE},
    {.id = "fire", .type = VITRINE_PARAM_TRIGGER},
    {.id = "rotation",
     .type = VITRINE_PARAM_ROTATION,
     .role = VITRINE_ROLE_VIEW,
     .number = {0, 0, 0, 1}},
    {.id = "distance",
     .type = VITRINE_PARAM_FLOAT,
     .role = VITRINE_ROLE_ZOOM,
     .number = {4},
     .min = {1},
     .max = {10}},
    {.id = "center", .type = VITRINE_PARAM_POINT, .role = VITRINE_ROLE_POINTER, .max = {1, 1}},
    {.id = "extra", .type = VITRINE_PARAM_FLOAT, .max = {1}},
};

struct Probe {
    const vitrine_host* host = nullptr;
    int firings = 0;
    int presses = 0;
    int frames = 0;
    bool down = false;
};

int32_t render(void* instance, const vitrine_frame* frame) {
    Probe& probe = *static_cast<Probe*>(instance);
    const vitrine_host* host = probe.host;
    const bool down = (frame->flags & VITRINE_FRAME_POINTER_DOWN) != 0;
    probe.presses += down && !probe.down ? 1 : 0;
    probe.down = down;
    probe.firings += static_cast<int>(value_at(frame, Fire).number[0]);
    ++probe.frames;
    ++frames_on_thread;
    if (std::strcmp(value_at(frame, Note).text, "odd") == 0)
        host->report_value(host, "note", "that is odd");
    if (std::strncmp(value_at(frame, Note).text, "say ", 4) == 0) {
        host->log(host, VITRINE_LOG_WARNING, value_at(frame, Note).text + 4);
    }

    const double* color = value_at(frame, Color).number;
    const double level = value_at(frame, Level).number[0];
    const long built = std::strtol(built_color(), nullptr, 16);
    const auto channel = [built](int shift) {
        return static_cast<double>((built >> shift) & 255) / 255;
    };
    switch (static_cast<int>(value_at(frame, Shows).number[0])) {
        case TheBuild: fill(host, channel(16), channel(8), channel(0)); break;
        case TheIntegral:
            fill(host, std::fmod(value_at(frame, Spin).integral, 255) / 255, 0, 0);
            break;
        case TheFirings: fill(host, probe.firings / 255.0, probe.presses / 255.0, 0); break;
        case ThePointer: fill(host, frame->pointer_x, frame->pointer_y, down ? 1 : 0); break;
        case TheFrames: fill(host, probe.frames / 255.0, 0, 0); break;
        default: fill(host, color[0] * level, color[1] * level, color[2] * level, color[3]);
    }
    return VITRINE_RENDER_DONE;
}

int32_t validate(const char* /*param*/, const char* text, char* message, size_t capacity) {
    std::strncpy(message, "no swearing", capacity);
    return std::strstr(text, "darn") ? 0 : 1;
}

}  // namespace

const vitrine_effect* vitrine_effect_entry() {
    static const vitrine_effect effect{
        .abi_version = VITRINE_ABI_VERSION,
        .size = sizeof effect,
        .id = id_marker + 4,
        .params = params,
        .param_count = extra_marker[7] == '1' ? 13U : 12U,
        .param_stride = sizeof(vitrine_param),
        .create = [](const vitrine_host* host) -> void* { return new Probe{host}; },
        .destroy = [](void* instance) { delete static_cast<Probe*>(instance); },
        .render = render,
        .validate = validate};
    return &effect;
}
