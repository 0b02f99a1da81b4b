// A plugin that misbehaves as its id says: FAULT-in-PHASE, which tests write over the marker. It
// draws blue. With the parameter `calm` it behaves in render and in its thread.

#include <pthread.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <cstring>
#include <stdexcept>

#include "bare_gl.hpp"

namespace {

char id_marker[40] = "@ID@rogue";
volatile bool for_ever = true;

bool named(const char* word) {
    return std::strstr(id_marker, word) != nullptr;
}

int descend(int depth) {
    volatile char ballast[1024] = {static_cast<char>(depth)};
    return for_ever ? descend(depth + 1) + ballast[0] : 0;
}

void misbehave() {
    static int* volatile nowhere = nullptr;
    if (named("segfault")) *nowhere = 1;
    if (named("abort")) std::abort();
    if (named("throw")) throw std::runtime_error("out of ideas");
    if (named("exit")) std::exit(3);
    if (named("killed")) std::raise(SIGKILL);
    if (named("overflow")) descend(0);
    while (named("loop") && for_ever) {
        // One loop is busy; the others spare the machine that runs the tests.
        if (!named("-in-render")) usleep(1000);
    }
}

void misbehave_in(const char* phase) {
    if (named(phase)) misbehave();
}

/// Leaves state that would spoil any drawing or reading after it.
void litter(const vitrine_host* host) {
    constexpr unsigned scissor_test = 0x0C11, blend = 0x0BE2, discard = 0x8C89, cull = 0x0B44;
    constexpr unsigned pack_row_length = 0x0D02, pack_buffer = 0x88EB, front_and_back = 0x0408;
    static unsigned buffer = 0;
    if (buffer == 0) gl(host, "glGenBuffers", 1, &buffer);
    for (const unsigned feature : {scissor_test, blend, discard, cull}) {
        gl(host, "glEnable", feature);
    }
    gl(host, "glScissor", 0, 0, 1, 1);
    gl(host, "glViewport", 0, 0, 1, 1);
    gl(host, "glCullFace", front_and_back);
    gl(host, "glColorMask", false, false, false, false);
    gl(host, "glPixelStorei", pack_row_length, 3);
    gl(host, "glBindBuffer", pack_buffer, buffer);
    gl(host, "glDrawBuffer", 0U);
    gl(host, "glReadBuffer", 0U);
    gl(host, "glEnable", 12345U);
}

struct Rogue {
    const vitrine_host* host = nullptr;
    bool started = false;
    pthread_t thread{};
};

int32_t render(void* instance, const vitrine_frame* frame) {
    Rogue& rogue = *static_cast<Rogue*>(instance);
    fill(rogue.host, 0, 0, 1);
    if (value_at(frame, 0).number[0] != 0) return VITRINE_RENDER_DONE;
    misbehave_in("-in-render");
    if (named("slow")) usleep(1'500'000);
    if (named("litter")) litter(rogue.host);
    if (named("-in-thread") && !rogue.started) {
        rogue.started = true;
        pthread_create(
            &rogue.thread, nullptr,
            [](void*) -> void* {
                // By then the main thread has long left this plugin.
                usleep(50'000);
                misbehave();
                return nullptr;
            },
            nullptr);
    }
    return VITRINE_RENDER_DONE;
}

void* create(const vitrine_host* host) {
    misbehave_in("-in-create");
    return new Rogue{host};
}

void destroy(void* instance) {
    misbehave_in("-in-destroy");
    auto* rogue = static_cast<Rogue*>(instance);
    if (rogue->started) pthread_join(rogue->thread, nullptr);
    delete rogue;
}

__attribute__((constructor)) void on_load() {
    misbehave_in("-in-load");
}

const vitrine_param calm{.id = "calm", .type = VITRINE_PARAM_BOOL};

}  // namespace

const vitrine_effect* vitrine_effect_entry() {
    static const vitrine_effect effect{.abi_version = VITRINE_ABI_VERSION,
                                       .size = sizeof effect,
                                       .id = id_marker + 4,
                                       .params = &calm,
                                       .param_count = 1,
                                       .param_stride = sizeof calm,
                                       .create = create,
                                       .destroy = destroy,
                                       .render = render};
    return &effect;
}
