#pragma once

#include <map>
#include <memory>
#include <string>

#include "link/image_source.hpp"
#include "screens/layout.hpp"
#include "show/show.hpp"

namespace vitrine {

struct EffectVersion {
    std::uint64_t number = 0;  ///< never the same for two effects, or two tries of one
    std::shared_ptr<const EffectFiles> files;
};

/// Where the uploaded fonts are.
struct FontFolder {
    std::string path;
    std::uint64_t version = 0;  ///< changes when any of them does
};

/// All that a renderer needs to draw: the Show, with each layer set to an effect that can be shown
/// (or to none), and the effects and images that it names.
struct Scene {
    std::uint64_t sequence = 0;  ///< counts every change, where the revision counts only people's
    Show show;
    std::map<std::string, EffectVersion> effects;
    std::map<std::string, ImageSource> images;
    FontFolder fonts;
    ScreenLayout screens = plain_layout(0);  ///< its masks are among the images
    /// Other machines show it too, so a fade keeps to its anchor and waits for no compile.
    bool in_step = false;
};

/// The effects' files travel by themselves, once each; only their numbers are in here.
Json scene_to_wire(const Scene& scene);
Scene scene_from_wire(const Json& json);

/// How the renderer is to show its picture.
struct DisplaySettings {
    bool headless = false;
    bool fullscreen = false;
    std::string monitor;  ///< a name or an index; empty for the primary one
    int rotate = 0;       ///< clockwise, in degrees
    int width = 1280;
    int height = 720;
    bool size_given = false;  ///< if so, full screen keeps to it
    double fps = 60;
};

Json display_to_wire(const DisplaySettings& settings);
DisplaySettings display_from_wire(const Json& json);

}  // namespace vitrine
