#include "library/presets.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/program_home.hpp"
#include "show/commands.hpp"
#include "show/stored.hpp"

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

Presets::Presets(DataFolder& folder, Thumbnails& thumbnails, History& history, ChangeFeed& changes)
    : folder_(folder),
      files_(folder.path(), [](const Json& document) { read_preset(document); }),
      examples_(program_home(), [](const Json& document) { read_preset(document); }),
      thumbnails_(thumbnails),
      history_(history),
      changes_(changes) {}

std::pair<PresetFiles&, std::string> Presets::locate(const std::string& name) {
    if (!name.starts_with(example_prefix)) return {files_, name};
    return {examples_, name.substr(example_prefix.size())};
}

std::shared_ptr<const Json> Presets::read(const std::string& name) {
    const auto [files, own_name] = locate(name);
    if (&files == &examples_ && !files.find(own_name)) {
        throw Problem(
            Cause::NotFound,
            fmt::format("there is no example {}; GET /examples lists them", quote(own_name)));
    }
    return files.read(own_name);
}

Json Presets::list() {
    Json list = Json::array();
    for (const StoredPreset& preset : files_.list()) {
        list.push_back(preset_entry_json(preset));
    }
    return list;
}

bool Presets::exists(const std::string& name) {
    const auto [files, own_name] = locate(name);
    return files.find(own_name).has_value();
}

std::string Presets::problem(const std::string& name, const Library& library) {
    try {
        const std::shared_ptr<const Json> preset = read(name);
        for (const Json& layer : preset->at("layers")) {
            const std::string effect = layer.at("effect");
            if (layer.value("enabled", Json()) != false && !library.can_show(effect))
                return "the effect " + quote(effect) + " of " + quote(name) + " cannot be shown";
        }
        return "";
    } catch (const Problem& problem) {
        return problem.what();
    }
}

Json Presets::file(const std::string& name) {
    return with_format(*read(name));
}

std::string Presets::thumbnail(const std::string& name) {
    const auto preset = read(name);
    if (std::optional<std::string> jpeg = own_thumbnail(name)) return std::move(*jpeg);
    return thumbnails_.of(read_preset(*preset).front().effect);
}

std::optional<std::string> Presets::own_thumbnail(const std::string& name) {
    const auto [files, own_name] = locate(name);
    return files.thumbnail(own_name);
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

Change Presets::as_change(const std::string& name, const std::string& label) {
    Change change{Change::Subject::Preset, name, label};
    if (const std::optional<StoredPreset> preset = files_.find(name)) {
        change.state = preset->json;
        try {
            change.thumbnail = files_.thumbnail(name);
        } catch (const Problem&) {
            // A picture that cannot be read must not stand in the way.
        }
    }
    return change;
}

void Presets::exchange(Change& change) {
    Change present = as_change(change.name, change.label);
    folder_.writing("presets", [&] {
        if (change.state) {
            files_.write(change.name, *change.state);
            if (change.thumbnail) files_.write_thumbnail(change.name, *change.thumbnail);
        } else if (exists(change.name)) {
            files_.remove(change.name);
        }
    });
    change.state = std::move(present.state);
    change.thumbnail = std::move(present.thumbnail);
    changes_.announce(Topic::Presets);
}

StoredPreset Presets::save(const std::string& name, const Json& file) {
    const Json document = without_format(file);
    read_preset(document);
    Change replaced = as_change(name, "overwriting");
    StoredPreset saved = folder_.writing("presets", [&] {
        return files_.write(name, {{"layers", document.at("layers")}});
    });
    if (replaced.state) history_.note(std::move(replaced));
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
    history_.follow_rename(name, new_name);
    changes_.announce(Topic::Presets);
    return renamed;
}

void Presets::remove(const std::string& name) {
    Change removed = as_change(name, deleting_label);
    folder_.writing("presets", [&] { files_.remove(name); });
    if (removed.state) history_.note(std::move(removed));
    changes_.announce(Topic::Presets);
}

Command Presets::recall(const std::string& name, const Json& fade, MissingEffects missing,
                        std::vector<std::string>& skipped) {
    expect_object(fade, "a recall", {"fade", "transition"});
    return [layers = read_preset(*read(name)), name, fade, missing, &skipped](Show& show,
                                                                              Context& context) {
        for (const LayerTarget& layer : layers) {
            if (layer.weight() == 0) continue;
            if (missing == MissingEffects::Refuse)
                context.library.require_effect(layer.effect, "layer " + quote(layer.id));
            context.new_effects.insert(layer.effect);
        }
        skipped = recall_preset(show, layers, read_fade(fade, context), context);
        show.preset = name;
    };
}

}  // namespace vitrine
