// A plugin that misbehaves as its id says: FAULT-in-PHASE, which tests write over the marker. It
// draws blue. With the parameter `calm` it behaves in render and in its thread. FAULT-if-provoked
// misbehaves only while `provoked` is on.

#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>

#include "bare_gl.hpp"

namespace {

char id_marker[40] = "@ID@rogue";
volatile bool for_ever = true;

bool named(const char* word) {
    // Words after a NUL count too, without being part of the id.
    return memmem(id_marker, sizeof id_marker, word, std::strlen(word)) != nullptr;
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
    if (named("print")) std::fprintf(stderr, "%4000s\n", "chatter");
    if (const char* flag = std::getenv("ROGUE_FLAG"); named("flag") && access(flag, F_OK) == 0)
        std::abort();
    for (int count = 0; named("descriptors") && count < 100 && dup(0) >= 0; ++count) {
    }
    // Never written to, so that it costs the machine nothing.
    if (named("memory") && mmap(nullptr, 100 << 20, PROT_READ | PROT_WRITE,
                                MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED)
        throw std::bad_alloc();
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
    if (value_at(frame, 1).number[0] != 0) misbehave_in("-if-provoked");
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

const vitrine_param switches[] = {{.id = "calm", .type = VITRINE_PARAM_BOOL},
                                  {.id = "provoked", .type = VITRINE_PARAM_BOOL}};

}  // namespace

const vitrine_effect* vitrine_effect_entry() {
    static const vitrine_effect effect{.abi_version = VITRINE_ABI_VERSION,
                                       .size = sizeof effect,
                                       .id = id_marker + 4,
                                       .params = switches,
                                       .param_count = 2,
                                       .param_stride = sizeof switches[0],
                                       .create = create,
                                       .destroy = destroy,
                                       .render = render};
    return &effect;
}
