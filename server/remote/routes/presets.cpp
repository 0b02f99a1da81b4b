#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "automation/preset_references.hpp"
#include "base/clock.hpp"
#include "library/preset_needs.hpp"
#include "remote/routes/exchange.hpp"
#include "show/stored.hpp"
#include "signals/midi.hpp"
#include "viewers/screenshots.hpp"

namespace vitrine {
namespace {

Response get_presets(const Request& /*request*/, Presets& presets) {
    return json_reply(presets.list());
}

Response get_examples(const Request& /*request*/, Presets& presets) {
    Json list = Json::array();
    for (const StoredPreset& example : presets.examples()) {
        list.push_back(preset_entry_json(example));
    }
    return json_reply(list);
}

/// The preset that a route under /presets or /examples is about.
std::string preset_named(const Request& request) {
    const bool example = request.path.at(2) == "examples";
    return std::string(example ? example_prefix : "") + request.parameters.at("name");
}

Response get_preset(const Request& request, Presets& presets) {
    return json_reply(presets.file(preset_named(request)));
}

Response get_preset_thumbnail(const Request& request, Presets& presets) {
    return jpeg_reply(presets.thumbnail(preset_named(request)));
}

StoredPreset save_screen(const Request& request, LiveShow& live, Presets& presets,
                         Screenshots& screenshots) {
    constexpr double thumbnail_patience_seconds = 3;
    const std::string& name = request.parameters.at("name");
    const ShowSnapshot view = live.snapshot();
    const double now = monotonic_now();
    StoredPreset saved = presets.save(name, make_preset(live.owners_show(), view.library, now));
    if (view.show->output.level() == 0 || live.inserting()) return saved;
    try {
        const ShotRequest which{.sequence = view.sequence,
                                .not_before = now - 0.1,
                                .deadline = now + thumbnail_patience_seconds};
        presets.save_thumbnail(
            name, screenshots.take({thumbnail_width, 80}, which, request.stopping)->bytes);
    } catch (const Problem& problem) {
        spdlog::warn("the preset {} is saved with no thumbnail: {}", quote(name), problem.what());
    }
    return saved;
}

StoredPreset save_example(const std::string& name, const Json& body, Presets& presets) {
    expect_object(body, "a copy of an example", {"example"});
    const std::string example =
        std::string(example_prefix) + read_string(body.at("example"), "example");
    StoredPreset saved = presets.save(name, presets.file(example));
    if (const auto jpeg = presets.own_thumbnail(example)) presets.save_thumbnail(name, *jpeg);
    return saved;
}

Response put_preset(const Request& request, LiveShow& live, Presets& presets,
                    Screenshots& screenshots, Catalog& catalog, Images& images, Fonts& fonts) {
    const std::string& name = request.parameters.at("name");
    const Json body = optional_json_body(request);
    const int status = presets.exists(name) ? 200 : 201;
    const StoredPreset saved = [&] {
        if (body == Json::object()) return save_screen(request, live, presets, screenshots);
        if (body.contains("example")) return save_example(name, body, presets);
        return presets.save(name, body);
    }();
    return json_reply(saved_preset_json(saved, catalog, images, fonts), status);
}

Response patch_preset(const Request& request, PresetReferences& references, Midi& midi) {
    const Json body = json_body(request);
    expect_object(body, "a renaming", {"name"});
    const std::string& name = read_string(required(body, "a renaming", "name"), "name");
    const StoredPreset renamed = references.rename(request.parameters.at("name"), name);
    midi.follow_rename(request.parameters.at("name"), name);
    return json_reply(preset_entry_json(renamed));
}

Response delete_preset(const Request& request, PresetReferences& references) {
    references.remove(request.parameters.at("name"));
    return no_content();
}

Response post_recall(const Request& request, LiveShow& live, Presets& presets) {
    std::vector<std::string> skipped;
    const ShowSnapshot view =
        live.change(Author::Owner,
                    presets.recall(preset_named(request), optional_json_body(request),
                                   MissingEffects::Keep, skipped),
                    fmt::format("recall at {}", monotonic_now()));
    Json show = show_json(view);
    show["skipped"] = skipped;
    return revised_reply(show, view);
}

}  // namespace

Endpoints preset_endpoints() {
    return {
        {"GET", "/api/v1/presets", Audience::Owner, call<get_presets>},
        document({"GET", "/api/v1/presets/{name}", Audience::Owner, call<get_preset>}),
        {"PUT", "/api/v1/presets/{name}", Audience::Owner, call<put_preset>, max_document_bytes},
        {"PATCH", "/api/v1/presets/{name}", Audience::Owner, call<patch_preset>},
        {"DELETE", "/api/v1/presets/{name}", Audience::Owner, call<delete_preset>},
        {"GET", "/api/v1/presets/{name}/thumbnail.jpg", Audience::Owner,
         call<get_preset_thumbnail>},
        {"POST", "/api/v1/presets/{name}/recall", Audience::Owner, call<post_recall>},
        {"GET", "/api/v1/examples", Audience::Owner, call<get_examples>},
        {"GET", "/api/v1/examples/{name}", Audience::Owner, call<get_preset>},
        {"GET", "/api/v1/examples/{name}/thumbnail.jpg", Audience::Owner,
         call<get_preset_thumbnail>},
        {"POST", "/api/v1/examples/{name}/recall", Audience::Owner, call<post_recall>},
    };
}

}  // namespace vitrine
