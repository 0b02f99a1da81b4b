#pragma once

#include <deque>

#include "base/periodic_task.hpp"
#include "stage/stage.hpp"

namespace vitrine {

struct Pick {
    std::string layer;  ///< empty if no layer takes the pointer
    int object = 0;
    std::string name;
};

/// The pointer, from the API and from the window alike. Any thread may call it.
class Pointing {
public:
    Pointing(Stage& stage, Projector& projector);

    /// A click is answered once the selection has followed it.
    PointerResult point(Author author, PointerEvent event, const std::stop_token& stop);
    /// For the window's events, whose thread cannot wait for a pick.
    void post(const PointerEvent& event);

    /// In a picture that shows every change so far. `layer` may be empty.
    Pick pick(const std::string& layer, double x, double y, const std::stop_token& stop);

    void stop() { stop_.request_stop(); }

private:
    double tick(double now);

    Stage& stage_;
    Projector& projector_;
    std::stop_source stop_;
    std::mutex mutex_;  ///< guards posted_
    std::deque<PointerEvent> posted_;
    PeriodicTask task_;
};

}  // namespace vitrine
