#pragma once

#include "base/history.hpp"
#include "catalog/thumbnails.hpp"
#include "show/change.hpp"
#include "store/data_folder.hpp"
#include "store/preset_files.hpp"

namespace vitrine {

Json preset_entry_json(const StoredPreset& preset);

/// What a recall does about a layer whose effect cannot be shown.
enum class MissingEffects { Keep, Refuse };

/// An example can be read, recalled and played as the preset whose name is this and its own. No
/// stored preset's name has a slash.
inline constexpr std::string_view example_prefix = "examples/";

/// The stored presets, and the examples that come with the program. Any thread may call it, and
/// failures throw a Problem.
class Presets {
public:
    Presets(DataFolder& folder, Thumbnails& thumbnails, History& history, ChangeFeed& changes);

    Json list();
    /// By their own names.
    std::vector<StoredPreset> examples() { return examples_.list(); }
    bool exists(const std::string& name);
    /// Why it cannot be shown whole, or empty text.
    std::string problem(const std::string& name, const Library& library);
    /// As the file has it.
    Json file(const std::string& name);
    /// The picture when it was saved or, for one that was imported, that of its bottom effect.
    std::string thumbnail(const std::string& name);
    /// Nothing, unless a picture was saved with it.
    std::optional<std::string> own_thumbnail(const std::string& name);
    /// The presets in which an image is used.
    std::vector<std::string> using_image(const std::string& image, const Library& library);

    /// Drops the thumbnail of the one that it replaces.
    StoredPreset save(const std::string& name, const Json& file);
    void save_thumbnail(const std::string& name, std::string_view jpeg);
    StoredPreset rename(const std::string& name, const std::string& new_name);
    void remove(const std::string& name);
    /// Exchanges the preset for the change's state.
    void exchange(Change& change);

    /// Held while a preset is renamed or deleted, and by whoever counts on a name meanwhile.
    std::unique_lock<std::mutex> lock_names() { return std::unique_lock(names_); }

    /// The command leaves in `skipped` a sentence for each thing that could not be brought back.
    Command recall(const std::string& name, const Json& fade, MissingEffects missing,
                   std::vector<std::string>& skipped);

private:
    /// The files that hold a preset or an example, and its name among them.
    std::pair<PresetFiles&, std::string> locate(const std::string& name);
    std::shared_ptr<const Json> read(const std::string& name);
    /// The preset as it is now. One that is damaged counts as missing.
    Change as_change(const std::string& name, const std::string& label);

    DataFolder& folder_;
    PresetFiles files_;
    PresetFiles examples_;
    Thumbnails& thumbnails_;
    History& history_;
    ChangeFeed& changes_;
    std::mutex names_;
};

}  // namespace vitrine
