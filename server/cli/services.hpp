#pragma once

#include "automation/undo.hpp"
#include "cli/commands.hpp"
#include "library/bundles.hpp"
#include "library/library_watch.hpp"
#include "library/shaders.hpp"
#include "live/pointing.hpp"
#include "live/show_file.hpp"
#include "signals/audio_settings.hpp"
#include "viewers/event_stream.hpp"

namespace vitrine {

/// All that a running server is made of, apart from its sockets. Each part is given only those
/// above it, and only `vitrine serve` sees the whole.
struct Services {
    Services(DataFolder& data_folder, const ServeOptions& options,
             GuestCode::Maker make_guest_code);
    /// Saves the show.
    ~Services();

    /// Joins the fleet, if there is one. `panel_url` and `key` are for others to reach this server.
    void join_fleet(std::function<std::string()> panel_url, std::string key);
    /// Makes whatever waits for a worker give up, so that requests in progress end soon.
    void begin_stop();

    DataFolder& folder;
    ChangeFeed changes;
    RecentLog log{changes};
    History history{changes};
    /// It comes early, so that GL starts while the effects are read.
    RendererSupervisor renderer;
    Catalog catalog;
    Thumbnails thumbnails{catalog};
    LibraryWatch library_watch{folder.path(), changes};
    LiveSources sources{folder, changes};
    GuestCode guest_code;
    Images images{folder, sources, guest_code, changes};
    Fonts fonts{folder, changes};
    Presets presets{folder, thumbnails, history, changes};
    Shaders shaders;
    Bundles bundles;
    LiveShow live;
    Screens screens;
    ShowFile show_file{folder, live};
    Pointing pointing{live, renderer};
    Guests guests{folder, live, changes};
    PlaylistPlayer playlist{folder, live, presets, history, changes};
    Scheduler scheduler{folder, live, presets, playlist, history, changes};
    PresetReferences references{folder, presets, playlist, scheduler};
    Undo undo{history, live, presets, playlist, scheduler, references};
    SignalStore signals{renderer.memory().signals(), live};
    TempoKeeper tempo{folder, live, changes};
    AudioSettings audio;
    Broker broker;
    Feeds feeds{folder, signals, broker, changes};
    Desk desk{live, presets, playlist, signals, tempo};
    Midi midi{folder, desk, tempo, changes};
    Fleet fleet;
    Screenshots screenshots{renderer};
    Viewers viewers;
    Health health;
    EventSources events{changes, live,    catalog,  health,  log,       images, sources,
                        screens, presets, playlist, history, scheduler, guests, fonts,
                        signals, tempo,   audio,    feeds,   midi,      fleet};

private:
    std::optional<PeriodicTask> saving_;
    std::optional<PeriodicTask> tidying_;
};

}  // namespace vitrine
