#include "library/presets.hpp"

#include <nlohmann/json.hpp>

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

Presets::Presets(DataFolder& folder, Thumbnails& thumbnails, ChangeFeed& changes)
    : folder_(folder),
      files_(folder.path(), [](const Json& document) { read_preset(document); }),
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

std::vector<std::string> Presets::using_image(const std::string& image, const Library& library) {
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

StoredPreset Presets::save(const std::string& name, const Json& file) {
    const Json document = without_format(file);
    read_preset(document);
    StoredPreset saved = folder_.writing("presets", [&] {
        return files_.write(name, {{"layers", document.at("layers")}});
    });
    changes_.announce(Topic::Presets);
    return saved;
}

void Presets::save_thumbnail(const std::string& name, std::string_view jpeg) {
    folder_.writing("presets", [&] { files_.write_thumbnail(name, jpeg); });
    changes_.announce(Topic::Presets);
}

StoredPreset Presets::rename(const std::string& name, const std::string& new_name) {
    StoredPreset renamed =
        folder_.writing("presets", [&] { return files_.rename(name, new_name); });
    changes_.announce(Topic::Presets);
    return renamed;
}

void Presets::remove(const std::string& name) {
    folder_.writing("presets", [&] { files_.remove(name); });
    changes_.announce(Topic::Presets);
}

Command Presets::recall(const std::string& name, const Json& fade, MissingEffects missing,
                        std::vector<std::string>& skipped) {
    expect_object(fade, "a recall", {"fade", "transition"});
    return [layers = read_preset(*files_.read(name)), fade, missing, &skipped](Show& show,
                                                                               Context& context) {
        for (const LayerTarget& layer : layers) {
            if (layer.weight() == 0) continue;
            if (missing == MissingEffects::Refuse)
                context.library.require_effect(layer.effect, "layer " + quote(layer.id));
            context.new_effects.insert(layer.effect);
        }
        skipped = recall_preset(show, layers, read_fade(fade, context), context);
    };
}

}  // namespace vitrine
