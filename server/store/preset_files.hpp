#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "store/document.hpp"

namespace vitrine {

inline constexpr std::size_t max_presets = 2000;

struct StoredPreset {
    std::string name;
    /// Changes whenever the file does.
    std::string version;
    /// Unix time.
    double modified = 0;
    /// Why the file cannot be read.
    std::optional<std::string> error;
    /// Without its "format"; null if there is an error.
    std::shared_ptr<const Json> json;
};

/// presets/NAME.json in the data folder, each with a thumbnail NAME.jpg. Files that people add or
/// edit are noticed at the next call. Failures throw a Problem; an unknown name is NotFound.
class PresetFiles {
public:
    /// A file that `check` refuses is treated as damaged. `check` must not call this object.
    explicit PresetFiles(const std::filesystem::path& data_folder, DocumentReader check = {});

    /// Sorted by name.
    std::vector<StoredPreset> list();
    std::optional<StoredPreset> find(const std::string& name);
    /// Throws the error of a damaged one.
    std::shared_ptr<const Json> read(const std::string& name);

    /// Drops the thumbnail. A damaged file of that name is set aside first.
    StoredPreset write(const std::string& name, const Json& preset);
    /// Conflict if the new name is taken.
    StoredPreset rename(const std::string& name, const std::string& new_name);
    void remove(const std::string& name);

    /// Nothing if there is none.
    std::optional<std::string> thumbnail(const std::string& name);
    /// Does nothing if the preset has gone meanwhile.
    void write_thumbnail(const std::string& name, std::string_view jpeg);

private:
    std::filesystem::path file_of(const std::string& name) const;
    std::filesystem::path thumbnail_of(const std::string& name) const;
    std::vector<std::string> names() const;
    const StoredPreset* refresh(const std::string& name);
    const StoredPreset& existing(const std::string& name);

    std::filesystem::path folder_;
    DocumentReader check_;
    /// Guards cache_, and makes changes take turns.
    std::mutex mutex_;
    std::map<std::string, StoredPreset> cache_;
};

}  // namespace vitrine
