#include <spdlog/spdlog.h>

#include <thread>

#include "link/crash_handler.hpp"
#include "link/message.hpp"
#include "render/renderer.hpp"
#include "render/roles.hpp"

namespace vitrine {
namespace {

std::unique_ptr<Display> open_display(Parent& parent, const DisplaySettings& settings) {
    const auto forward = [&parent](const DisplayInput& input) {
        parent.send({{{"type", "input"},
                      {"event", input.type},
                      {"x", input.x},
                      {"y", input.y},
                      {"delta", input.delta}}});
    };
    for (bool told = false; !settings.headless; told = true) {
        try {
            const Mark mark(parent.pulse(), Phase::Display, "");
            return open_window(settings, forward);
        } catch (const Problem& problem) {
            if (!settings.fullscreen) {
                spdlog::info("{}, so the picture is only in the panel and the streams",
                             problem.what());
                break;
            }
            if (!told)
                spdlog::warn("{}; waiting for a display, as --fullscreen asks", problem.what());
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
    }
    const Mark mark(parent.pulse(), Phase::Display, "");
    return open_headless({settings.width, settings.height});
}

}  // namespace

void run_renderer() {
    Parent parent;
    Inbox inbox;
    parent.listen([&inbox](const Message& message) { inbox.deliver(message); });
    const DisplaySettings settings = inbox.settings();
    std::unique_ptr<Display> display;
    try {
        display = open_display(parent, settings);
    } catch (const Problem& problem) {
        parent.send({{{"type", "fatal"}, {"text", problem.what()}}});
        end_blameless();
    }
    if (display->gpu_refused()) {
        spdlog::warn(
            "the GPU offers no OpenGL 3.3, so the picture is drawn in software; a smaller --size "
            "makes that faster");
    }
    Renderer(parent, inbox, *display, settings).run();
}

}  // namespace vitrine
