#pragma once

#include "live/renderer_supervisor.hpp"
#include "store/data_folder.hpp"

namespace vitrine {

/// Keeps the layout of this machine's screens in screens.json, and has it shown. Any thread may
/// call it, and failures throw a Problem.
class Screens {
public:
    /// `rotate` is that of a screen which has none of its own.
    Screens(DataFolder& folder, LiveShow& live, Images& images, const RendererSupervisor& renderer,
            ChangeFeed& changes, int rotate);

    /// The layout, and under "state" what the renderer has made of it.
    Json json() const;
    /// Returns once the screens show it, unless that takes long.
    void replace(const Json& body);

    /// Throws a Problem (NotFound) unless there is a screen of this number, counting from 1.
    void require_screen(int number) const;
    /// Throws a Problem (Conflict) if the image is a screen's mask.
    void require_no_mask(const std::string& image) const;

private:
    void check(const ScreenLayout& layout) const;

    DataFolder& folder_;
    LiveShow& live_;
    Images& images_;
    const RendererSupervisor& renderer_;
    ChangeFeed& changes_;
    const int rotate_;
    std::mutex saving_;
};

}  // namespace vitrine
