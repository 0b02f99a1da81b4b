#include "viewers/health.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "base/text.hpp"
#include "link/process_facts.hpp"

namespace vitrine {

Health::Health(const Subjects& subjects, std::string version, double target_fps)
    : of_(subjects),
      version_(std::move(version)),
      target_fps_(target_fps),
      boot_(random_hex()),
      started_(monotonic_now()) {}

double Health::uptime() const {
    return monotonic_now() - started_;
}

Json Health::status() const {
    const RendererStatus renderer = of_.renderer.status();
    const double now = monotonic_now();
    const auto rounded = [](double number) { return plain_number(std::round(number * 100) / 100); };
    const std::string storage_error = of_.folder.error();
    return {{"version", version_},
            {"boot", boot_},
            {"uptime", rounded(uptime())},
            {"width", renderer.width},
            {"height", renderer.height},
            {"frame", of_.renderer.frames()},
            {"fps", rounded(renderer.fps)},
            {"target_fps", plain_number(target_fps_)},
            {"frame_ms", {{"p50", rounded(renderer.p50_ms)}, {"p99", rounded(renderer.p99_ms)}}},
            {"scale", rounded(renderer.scale)},
            {"idle", renderer.idle},
            {"viewers", of_.viewers.count(now)},
            {"editor", of_.editor},
            {"storage_error", text_or_null(storage_error)},
            {"following", of_.fleet.following()},
            {"renderer",
             {{"state", renderer.running ? "running" : "starting"},
              {"pid", renderer.pid},
              {"gl", renderer.gl},
              {"software", renderer.software},
              {"display", renderer.display},
              {"restarts", renderer.restarts}}}};
}

std::string Health::metrics() const {
    const Json now = status();
    const RendererStatus renderer = of_.renderer.status();
    std::string text;
    const auto describe = [&](std::string_view name, std::string_view help) {
        text += fmt::format("# HELP vitrine_{0} {1}\n# TYPE vitrine_{0} {2}\n", name, help,
                            name.ends_with("_total") ? "counter" : "gauge");
    };
    const auto metric = [&](std::string_view name, std::string_view help, double value) {
        describe(name, help);
        text += fmt::format("vitrine_{} {}\n", name, value);
    };
    metric("uptime_seconds", "Since the server started.", now.at("uptime"));
    metric("renderer_up", "1 while a renderer has its display.", renderer.open ? 1 : 0);
    metric("renderer_software", "1 if it draws with no GPU.", renderer.software ? 1 : 0);
    metric("renderer_restarts_total", "Renderers that had to be replaced.", renderer.restarts);
    const Usage usage = usage_of(renderer.pid);
    metric("renderer_resident_bytes", "The renderer's memory.",
           static_cast<double>(usage.resident_bytes));
    metric("renderer_descriptors", "Its open file descriptors.", usage.descriptors);
    metric("renderer_threads", "Its threads.", usage.threads);
    metric("frames_total", "Frames drawn.", now.at("frame"));
    metric("frames_per_second", "Over the last two seconds; 0 while nothing moves.", renderer.fps);
    metric("frame_p50_seconds", "The median time to draw a frame.", renderer.p50_ms / 1000);
    metric("frame_p99_seconds", "The 99th percentile of that.", renderer.p99_ms / 1000);
    metric("scale", "At which slow effects are drawn; 1 unless adaptive.", renderer.scale);
    metric("encoded_frames_total", "Frames encoded for viewers.",
           static_cast<double>(of_.screenshots.encoded()));
    metric("viewers", "Streams and panels that are watching.", now.at("viewers"));
    metric("changes_total", "Changes of the show.",
           static_cast<double>(of_.live.snapshot().show->revision));
    metric("errors_total", "Errors in the log.", static_cast<double>(of_.log.errors()));
    metric("storage_failing", "1 while the data folder cannot be written to.",
           now.at("storage_error").is_null() ? 0 : 1);

    describe("effects", "Effects, by status.");
    const auto effects = of_.catalog.effects();
    for (const EffectStatus each : {EffectStatus::Ready, EffectStatus::Unchecked,
                                    EffectStatus::Failed, EffectStatus::Quarantined}) {
        text += fmt::format(
            "vitrine_effects{{status=\"{}\"}} {}\n", status_name(each),
            std::ranges::count(*effects, each, [](const auto& e) { return e.second->status; }));
    }
    return text;
}

std::string Health::complaint() const {
    const RendererStatus renderer = of_.renderer.status();
    // One that hangs is the watchdog's to end, which alone can tell it from one that is slow.
    if (!renderer.open) return "the renderer is not running";
    return renderer.no_effect ? "none of the show's effects can be shown" : "";
}

}  // namespace vitrine
