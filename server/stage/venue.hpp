#pragma once

#include "stage/conductor.hpp"
#include "stage/guests.hpp"
#include "stage/images.hpp"
#include "stage/journal.hpp"
#include "stage/pointing.hpp"
#include "stage/show_file.hpp"
#include "stage/viewers.hpp"

namespace vitrine {

struct VenueOptions {
    std::string version;
    std::vector<std::string> effect_folders;
    std::string first_effect;  ///< of a new show
    DisplaySettings display;
    /// Called, on any thread, when the window is closed or there is no GL.
    std::function<void()> finished;
};

/// All that a running server is made of, apart from the ways in. Each part uses only those above
/// it.
class Venue {
public:
    Venue(DataFolder& folder, VenueOptions given);
    /// Saves the show.
    ~Venue();

    /// Makes whatever waits for a worker give up, so that requests in progress end soon.
    void begin_stop();

    // An image that the show or a preset uses cannot go, nor become something of no use to it.
    KnownImage put_image(const std::string& name, std::string_view file,
                         const std::vector<FaceFile>& faces);
    void remove_image(const std::string& name);

    Json status();
    /// Whether the renderer's heart beats.
    bool healthy() const;

    const VenueOptions options;
    ChangeFeed changes;
    Journal journal{changes};
    /// It comes early, so that GL starts while the effects are read.
    Projector projector;
    Shots shots{projector};
    Viewers viewers;
    Catalog catalog;
    Thumbnails thumbnails{catalog};
    Images images;
    Stage stage;
    ShowFile show_file;
    Pointing pointing{stage, projector};
    Guests guests;
    Presets presets;
    Conductor conductor;

private:
    double keep_house(double now);
    void announce_images();

    const std::string boot_;
    const double started_;
    double next_status_ = 0;
    std::optional<PeriodicTask> housekeeping_;
};

}  // namespace vitrine
