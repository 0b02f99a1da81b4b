#include "cli/services.hpp"

#include "base/clock.hpp"
#include "base/program_home.hpp"
#include "cli/places.hpp"
#include "screens/geometry.hpp"
#include "store/shader_files.hpp"

namespace vitrine {
namespace {

bool covers_canvas(const ScreenLayout& layout) {
    const PictureSize canvas{max_canvas_side, max_canvas_side};
    return covered_part(layout, canvas).size() == canvas;
}

}  // namespace

Services::Services(DataFolder& data_folder, const ServeOptions& options,
                   GuestCode::Maker make_guest_code)
    : folder(data_folder),
      renderer(options.display, changes),
      catalog(effect_folders(folder.path(), options.folders), shader_folder(folder.path())),
      guest_code(std::move(make_guest_code), changes),
      shaders(folder, catalog, !options.no_editor),
      bundles({folder, catalog, images, fonts, presets, shaders.enabled()},
              program_home() / "effects"),
      live(catalog, images, fonts, history, changes, options.first_effect),
      screens(folder, live, images, renderer, changes, options.display.rotate),
      audio(folder, live, signals, tempo, changes, options.audio),
      broker(options.fleet.broker, changes),
      fleet(options.fleet,
            {changes,
             broker,
             {folder, catalog, images, fonts, presets},
             live,
             renderer,
             playlist,
             scheduler,
             signals,
             desk},
            options.version, options.display.fps),
      health({renderer, live, catalog, folder, viewers, screenshots, log, shaders.enabled(), fleet},
             options.version, options.display.fps) {
    catalog.follow(changes);
    if (options.fleet.follow.empty()) {
        scheduler.start();
        if (options.demo) playlist.play_examples();
        playlist.start();
    }

    saving_.emplace([this, next_probe = 0.0](double now) mutable {
        if (now >= next_probe) {
            next_probe = now + 10;
            folder.probe_failures();
        }
        show_file.tick(now);
        tempo.tick(now);
        const RendererStatus drawing = renderer.status();
        catalog.set_display({drawing.width, drawing.height},
                            drawing.running && !drawing.idle && drawing.display != "headless");
        return now + 0.1;
    });
    tidying_.emplace([this, announced = signals.edition(), next_second = 0.0](double now) mutable {
        // However fast samples come, listeners are told ten times a second.
        if (const auto edition = signals.edition(); std::exchange(announced, edition) != edition)
            changes.announce(Topic::Signals);
        if (now < next_second) return now + 0.1;
        next_second = now + 0.95;
        guests.tick(now);
        guest_code.refresh();
        screenshots.rest(now);
        thumbnails.rest(now);
        viewers.count(now);
        changes.announce(Topic::Status);
        return now + 0.1;
    });
}

Services::~Services() {
    begin_stop();
    fleet.leave();
    tidying_.reset();
    saving_.reset();
    renderer.stop();
    show_file.flush();
}

void Services::join_fleet(std::function<std::string()> panel_url, std::string key) {
    const auto thumbnail = [this](const std::stop_token& stop) {
        const double now = monotonic_now();
        // A look at the plain canvas would have a wall's machine draw all of it.
        const int screen = covers_canvas(live.screens()) ? 0 : 1;
        const ShotRequest request{.not_before = now, .deadline = now + picture_patience_seconds};
        return screenshots.take({thumbnail_width, 70, screen}, request, stop)->bytes;
    };
    fleet.join(
        {std::move(panel_url), std::move(key), [this] { return health.complaint(); }, thumbnail});
}

void Services::begin_stop() {
    thumbnails.stop();
    catalog.stop();
    images.stop();
}

}  // namespace vitrine
