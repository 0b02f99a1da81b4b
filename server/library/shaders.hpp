#pragma once

#include "catalog/catalog.hpp"
#include "library/zip_archive.hpp"
#include "store/data_folder.hpp"

namespace vitrine {

/// The shader files at the top of the data folder's `shaders/`, which the API may change. Any
/// thread may call it, and failures throw a Problem.
class Shaders {
public:
    struct Saved {
        std::string file;
        bool is_new = false;
        /// Null for a file that is only a part of others, such as a vertex shader.
        std::shared_ptr<const EffectEntry> effect;
    };

    /// Unless it is `enabled`, every other call is Forbidden.
    Shaders(DataFolder& folder, Catalog& catalog, bool enabled);
    bool enabled() const { return enabled_; }

    Json json() const;
    std::string read(const std::string& file) const;
    /// Of a shader in any folder.
    std::string source_of(const std::string& effect) const;

    /// Stores the text even if it is broken, and returns once it has been compiled.
    Saved put(const std::string& file, std::string_view text);
    /// Brings a shader of any folder here under a free name, with all that it includes and imports.
    Saved copy(const std::string& effect);
    void remove(const std::string& file);

private:
    void require_enabled() const;
    std::filesystem::path path_of(const std::string& file) const;
    std::shared_ptr<const EffectEntry> shader_effect(const std::string& id) const;
    std::vector<std::string> file_names() const;
    void require_room_for(const std::filesystem::path& path) const;
    std::string free_id(const std::string& original) const;
    void add_files(const FileContents& files);
    std::shared_ptr<const EffectEntry> compile(const std::filesystem::path& path);

    DataFolder& folder_;
    Catalog& catalog_;
    const std::filesystem::path home_;
    const bool enabled_;
    std::mutex saving_;  ///< makes changes take turns, so that a free name stays free
};

/// What every way in for a shader answers on a server that takes none.
[[noreturn]] void refuse_shader_editing();

}  // namespace vitrine
