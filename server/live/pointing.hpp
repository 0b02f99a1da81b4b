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

    /// A click is answered once the selection has followed it.
    PointerResult point(Author author, PointerEvent event, const std::stop_token& stop);
    /// In a picture that shows every change so far. `layer` may be empty.
    Pick pick(const std::string& layer, double x, double y, const std::stop_token& stop);

private:
    void follow_window(const std::stop_token& stop);

    LiveShow& live_;
    RendererSupervisor& renderer_;
    std::jthread thread_;
};

}  // namespace vitrine
