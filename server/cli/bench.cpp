#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "base/percentile.hpp"
#include "catalog/catalog.hpp"
#include "cli/commands.hpp"
#include "cli/places.hpp"
#include "cli/settings.hpp"
#include "render/display/display.hpp"
#include "render/gl_state.hpp"
#include "render/offline_renderer.hpp"
#include "render/yardstick.hpp"
#include "store/shader_files.hpp"

namespace vitrine {
namespace {

constexpr int warm_up_frames = 3;
constexpr double max_seconds_each = 10;

double milliseconds_of(const std::function<void()>& draw) {
    const double start = monotonic_now();
    draw();
    glFinish();
    return (monotonic_now() - start) * 1000;
}

/// The effect's frames and the yardstick's take turns, so that both meet the same load.
Json measure(const std::string& name, const BenchOptions& options, Yardstick& yardstick) {
    Pulse pulse{};
    OfflineRenderer offline(pulse, name, find_effect(name, default_data_folder(), options.folders),
                            Mapping::InPlace);
    offline.set_sample_inputs();
    apply_settings(offline, options.settings);
    int frame = 0;
    const auto draw = [&] { offline.draw(frame++ / 60.0, options.size); };
    const double first = milliseconds_of(draw);
    while (frame < warm_up_frames) {
        draw();
        yardstick.draw();
    }
    glFinish();

    std::vector<double> frames;
    std::vector<double> passes;
    const double end = monotonic_now() + max_seconds_each;
    do {
        frames.push_back(milliseconds_of(draw));
        passes.push_back(milliseconds_of([&] { yardstick.draw(); }));
    } while (std::ssize(frames) < options.frames && monotonic_now() < end);
    const double median = percentile(frames, 50);
    const double pass = percentile(passes, 50);
    return {{"id", offline.info().id},
            {"first_frame_ms", first},
            {"frame_ms", {{"p50", median}, {"p99", percentile(frames, 99)}}},
            {"fps", 1000 / median},
            {"pass_ms", pass},
            {"passes", median / pass}};
}

void print_row(const Json& row) {
    const std::string id = row.at("id");
    if (const Json* error = member(row, "error")) {
        fmt::print("{:<24} {}\n", id, error->get<std::string>());
        return;
    }
    const auto number = [&](const char* at) {
        return row.at(Json::json_pointer(at)).get<double>();
    };
    fmt::print("{:<24} {:>9.2f} {:>9.2f} {:>8.0f} {:>8.1f} {:>9.0f}\n", id, number("/frame_ms/p50"),
               number("/frame_ms/p99"), number("/fps"), number("/passes"),
               number("/first_frame_ms"));
    std::fflush(stdout);
}

}  // namespace

int run_bench(const BenchOptions& options) {
    std::vector<std::string> effects = options.effects;
    if (effects.empty()) {
        const auto all = Catalog(options.folders, shader_folder(default_data_folder())).effects();
        for (const auto& [id, entry] : *all) {
            if (entry->can_show()) effects.push_back(id);
        }
    }
    const auto display = open_headless();
    Yardstick yardstick(options.size);
    if (!options.json) {
        fmt::print("{}x{} on {}\n\n{:<24} {:>9} {:>9} {:>8} {:>8} {:>9}\n", options.size.width,
                   options.size.height, gl_device_name(), "effect", "median ms", "p99 ms", "fps",
                   "passes", "first ms");
    }
    Json rows = Json::array();
    int status = 0;
    for (const std::string& name : effects) {
        try {
            rows.push_back(measure(name, options, yardstick));
        } catch (const Problem& problem) {
            rows.push_back({{"id", name}, {"error", problem.what()}});
            status = 1;
        }
        if (!options.json) print_row(rows.back());
    }
    if (options.json) {
        fmt::print("{}\n", print_json({{"gl", gl_device_name()},
                                       {"width", options.size.width},
                                       {"height", options.size.height},
                                       {"effects", rows}},
                                      2));
    } else {
        fmt::print(
            "\n\"passes\" is the cost in full-screen textured passes. For 60 frames a second, "
            "all\nlayers together may take 16.7 ms.\n");
    }
    return status;
}

}  // namespace vitrine
