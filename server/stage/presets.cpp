#include "stage/presets.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "show/commands.hpp"
#include "show/stored.hpp"
#include "store/names.hpp"

namespace vitrine {

Json preset_entry_json(const StoredPreset& preset) {
    Json effects = Json::array();
    if (preset.json) {
        for (const Json& layer : preset.json->at("layers")) {
            effects.push_back(layer.at("effect"));
        }
    }
    return {{"name", preset.name},
            {"effects", std::move(effects)},
            {"saved", preset.modified},
            {"error", preset.error ? Json(*preset.error) : Json()}};
}

Presets::Presets(const std::filesystem::path& data_folder, Stage& stage, Shots& shots,
                 Thumbnails& thumbnails, ChangeFeed& changes)
    : files_(data_folder, [](const Json& document) { read_preset(document); }),
      stage_(stage),
      shots_(shots),
      thumbnails_(thumbnails),
      changes_(changes) {}

Json Presets::list() {
    Json list = Json::array();
    for (const StoredPreset& preset : files_.list()) {
        list.push_back(preset_entry_json(preset));
    }
    return list;
}

bool Presets::exists(const std::string& name) {
    return is_good_name(name) && files_.find(name);
}

Json Presets::file(const std::string& name) {
    return with_format(*files_.read(name));
}

std::string Presets::thumbnail(const std::string& name) {
    const auto preset = files_.read(name);
    if (std::optional<std::string> jpeg = files_.thumbnail(name)) return std::move(*jpeg);
    return thumbnails_.of(read_preset(*preset).front().effect);
}

std::vector<std::string> Presets::using_image(const std::string& image) {
    const Holdings library = stage_.view().library;
    std::vector<std::string> names;
    for (const StoredPreset& preset : files_.list()) {
        if (preset.json &&
            std::ranges::any_of(read_preset(*preset.json), [&](const LayerTarget& layer) {
                return !params_using(layer, image, library).empty();
            })) {
            names.push_back(preset.name);
        }
    }
    return names;
}

StoredPreset Presets::save(const std::string& name, const std::stop_token& stop) {
    constexpr double thumbnail_patience_seconds = 3;
    const StageView view = stage_.view();
    const double now = monotonic_now();
    StoredPreset saved = files_.write(name, make_preset(*view.show, view.library, now));
    try {
        if (view.show->output.level() > 0) {
            const ShotRequest request{.sequence = view.sequence,
                                      .not_before = now - 0.1,
                                      .deadline = now + thumbnail_patience_seconds};
            files_.write_thumbnail(name, shots_.take({thumbnail_width, 80}, request, stop)->bytes);
        }
    } catch (const Problem& problem) {
        spdlog::warn("the preset {} is saved with no thumbnail: {}", quote(name), problem.what());
    }
    changes_.announce(Topic::Presets);
    return saved;
}

StoredPreset Presets::import(const std::string& name, const Json& file) {
    const Json document = without_format(file);
    read_preset(document);
    StoredPreset saved = files_.write(name, {{"layers", document.at("layers")}});
    changes_.announce(Topic::Presets);
    return saved;
}

StoredPreset Presets::rename(const std::string& name, const std::string& new_name) {
    StoredPreset renamed = files_.rename(name, new_name);
    changes_.announce(Topic::Presets);
    return renamed;
}

void Presets::remove(const std::string& name) {
    files_.remove(name);
    changes_.announce(Topic::Presets);
}

Command Presets::recall(const std::string& name, const Json& fade, Author author,
                        std::vector<std::string>& skipped) {
    expect_object(fade, "a recall", {"fade", "transition"});
    return [layers = read_preset(*files_.read(name)), fade, author, &skipped](Show& show,
                                                                              Context& context) {
        for (const LayerTarget& layer : layers) {
            if (layer.weight() == 0) continue;
            if (author == Author::Machine)
                context.library.require_effect(layer.effect, "layer " + quote(layer.id));
            context.new_effects.insert(layer.effect);
        }
        skipped = recall_preset(show, layers, read_fade(fade, context), context);
    };
}

}  // namespace vitrine
