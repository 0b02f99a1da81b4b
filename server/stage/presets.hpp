#pragma once

#include "catalog/thumbnails.hpp"
#include "stage/shots.hpp"
#include "stage/stage.hpp"
#include "store/preset_files.hpp"

namespace vitrine {

Json preset_entry_json(const StoredPreset& preset);

/// Saves and recalls presets. Any thread may call it, and failures throw a Problem.
class Presets {
public:
    Presets(const std::filesystem::path& data_folder, Stage& stage, Shots& shots,
            Thumbnails& thumbnails, ChangeFeed& changes);

    Json list();
    bool exists(const std::string& name);
    /// As the file has it.
    Json file(const std::string& name);
    /// The picture when it was saved or, for one that was imported, that of its bottom effect.
    std::string thumbnail(const std::string& name);
    /// The presets in which an image is used.
    std::vector<std::string> using_image(const std::string& image);

    StoredPreset save(const std::string& name, const std::stop_token& stop);
    StoredPreset import(const std::string& name, const Json& file);
    StoredPreset rename(const std::string& name, const std::string& new_name);
    void remove(const std::string& name);

    /// Leaves in `skipped` a sentence for each thing that could not be brought back. The playlist,
    /// which has others to go on to, is refused a preset with an effect that cannot be shown.
    Command recall(const std::string& name, const Json& fade, Author author,
                   std::vector<std::string>& skipped);

private:
    PresetFiles files_;
    Stage& stage_;
    Shots& shots_;
    Thumbnails& thumbnails_;
    ChangeFeed& changes_;
};

}  // namespace vitrine
