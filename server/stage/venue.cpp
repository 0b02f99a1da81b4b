#include "stage/venue.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <random>

#include "base/clock.hpp"
#include "link/watchdog.hpp"

namespace vitrine {

Venue::Venue(DataFolder& folder, VenueOptions given)
    : options(std::move(given)),
      projector(options.display),
      catalog(options.effect_folders),
      images(folder.path()),
      stage(catalog, images, projector, changes, options.first_effect),
      show_file(folder, stage),
      guests(folder, stage, changes),
      presets(folder.path(), stage, shots, thumbnails, changes),
      conductor(folder, stage, presets, changes),
      boot_(fmt::format("{:08x}{:08x}", std::random_device()(), std::random_device()())),
      started_(monotonic_now()) {
    catalog.follow([this] {
        stage.refresh();
        changes.announce(Topic::Effects);
    });
    stage.refresh();
    projector.listen({
        .judged = [this](std::uint64_t version,
                         const Judgement& judgement) { catalog.judge(version, judgement); },
        .restarting = [this] { stage.forget_triggers(); },
        .pointed = [this](const PointerEvent& event) { pointing.post(event); },
        .finished = options.finished,
    });
    housekeeping_.emplace([this](double now) { return keep_house(now); });
}

Venue::~Venue() {
    begin_stop();
    housekeeping_.reset();
    projector.stop();
    show_file.flush();
}

void Venue::begin_stop() {
    thumbnails.stop();
    pointing.stop();
    catalog.stop();
}

double Venue::keep_house(double now) {
    show_file.tick(now);
    if (now >= next_status_) {
        next_status_ = now + 1;
        guests.tick(now);
        shots.rest(now);
        thumbnails.rest(now);
        viewers.count(now);
        changes.announce(Topic::Status);
    }
    return now + 0.1;
}

Json Venue::status() {
    const RendererStatus renderer = projector.status();
    const double now = monotonic_now();
    const auto rounded = [](double number) { return plain_number(std::round(number * 100) / 100); };
    const std::string storage_error = show_file.error();
    return {{"version", options.version},
            {"boot", boot_},
            {"uptime", rounded(now - started_)},
            {"width", renderer.width},
            {"height", renderer.height},
            {"frame", projector.frames()},
            {"fps", rounded(renderer.fps)},
            {"target_fps", plain_number(options.display.fps)},
            {"frame_ms", {{"p50", rounded(renderer.p50_ms)}, {"p99", rounded(renderer.p99_ms)}}},
            {"idle", renderer.idle},
            {"viewers", viewers.count(now)},
            {"storage_error", storage_error.empty() ? Json() : Json(storage_error)},
            {"renderer",
             {{"state", renderer.running ? "running" : "starting"},
              {"pid", renderer.pid},
              {"gl", renderer.gl},
              {"software", renderer.software},
              {"display", renderer.display},
              {"restarts", renderer.restarts}}}};
}

bool Venue::healthy() const {
    const RendererStatus renderer = projector.status();
    return renderer.open && monotonic_now() - renderer.heard < Watchdog::hang_seconds + 1;
}

}  // namespace vitrine
