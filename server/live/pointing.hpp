#pragma once

#include "live/live_show.hpp"
#include "live/renderer_supervisor.hpp"

namespace vitrine {

struct Pick {
    std::string layer;  ///< empty if no layer takes the pointer
    int object = 0;
    std::string name;
};

/// The pointer, from the API and from the window alike. Any thread may call it.
class Pointing {
public:
    Pointing(LiveShow& live, RendererSupervisor& renderer);

    /// A click is answered once the selection has followed it. The masks in `rules` are filled in.
    PointerResult point(Author author, PointerEvent event, const std::stop_token& stop,
                        PointerRules rules = {});
    /// Whether the event would end a press that is held.
    bool lets_go(Author author, const PointerEvent& event);
    /// In a picture that shows every change so far. `layer` may be empty.
    Pick pick(const std::string& layer, double x, double y, const std::stop_token& stop);

private:
    /// Asks the renderer, but only if other layers may wholly cover one that takes the pointer.
    OpaqueMasks masks(const ShowSnapshot& view, double aspect, const std::stop_token& stop);
    void follow_window(const std::stop_token& stop);

    LiveShow& live_;
    RendererSupervisor& renderer_;
    std::jthread thread_;
};

}  // namespace vitrine
