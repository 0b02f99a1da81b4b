// Seeing the server from afar.

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

Response get_status(const Site& site, const Request& /*request*/) {
    return json_reply(site.venue.status());
}

Response get_log(const Site& site, const Request& /*request*/) {
    return json_reply(site.venue.journal.entries());
}

Response get_health(const Site& site, const Request& /*request*/) {
    if (!site.venue.healthy()) throw Problem(Cause::Busy, "the renderer is not running");
    return {200, "text/plain", "ok\n"};
}

Response get_metrics(const Site& site, const Request& /*request*/) {
    Venue& venue = site.venue;
    const Json status = venue.status();
    const RendererStatus renderer = venue.projector.status();
    std::string text;
    const auto describe = [&](std::string_view name, std::string_view help) {
        text += fmt::format("# HELP vitrine_{0} {1}\n# TYPE vitrine_{0} {2}\n", name, help,
                            name.ends_with("_total") ? "counter" : "gauge");
    };
    const auto metric = [&](std::string_view name, std::string_view help, double value) {
        describe(name, help);
        text += fmt::format("vitrine_{} {}\n", name, value);
    };
    metric("uptime_seconds", "Since the server started.", status.at("uptime"));
    metric("renderer_up", "1 while the renderer's heart beats.", venue.healthy() ? 1 : 0);
    metric("renderer_software", "1 if it draws with no GPU.", renderer.software ? 1 : 0);
    metric("renderer_restarts_total", "Renderers that had to be replaced.", renderer.restarts);
    metric("frames_total", "Frames drawn.", status.at("frame"));
    metric("frames_per_second", "Over the last two seconds; 0 while nothing moves.", renderer.fps);
    metric("frame_p50_seconds", "The median time to draw a frame.", renderer.p50_ms / 1000);
    metric("frame_p99_seconds", "The 99th percentile of that.", renderer.p99_ms / 1000);
    metric("encoded_frames_total", "Frames encoded for viewers.",
           static_cast<double>(venue.shots.encoded()));
    metric("viewers", "Streams and panels that are watching.", status.at("viewers"));
    metric("changes_total", "Changes of the show.",
           static_cast<double>(venue.stage.view().show->revision));
    metric("errors_total", "Errors in the log.", static_cast<double>(venue.journal.errors()));
    metric("storage_failing", "1 while the show cannot be saved.",
           status.at("storage_error").is_null() ? 0 : 1);

    describe("effects", "Effects, by status.");
    const auto effects = venue.catalog.effects();
    for (const EffectStatus each : {EffectStatus::Ready, EffectStatus::Unchecked,
                                    EffectStatus::Failed, EffectStatus::Quarantined}) {
        text += fmt::format(
            "vitrine_effects{{status=\"{}\"}} {}\n", status_name(each),
            std::ranges::count(*effects, each, [](const auto& e) { return e.second->status; }));
    }
    return {200, "text/plain; version=0.0.4; charset=utf-8", text};
}

}  // namespace

Endpoints health_endpoints() {
    return {
        {"GET", "/api/v1/status", Audience::Guest, get_status},
        {"GET", "/api/v1/log", Audience::Owner, get_log},
        {"GET", "/healthz", Audience::Anyone, get_health},
        {"GET", "/metrics", Audience::Owner, get_metrics},
    };
}

}  // namespace vitrine
