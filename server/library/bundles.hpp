#pragma once

#include <stop_token>

#include "library/fonts.hpp"
#include "library/images.hpp"
#include "library/preset_needs.hpp"
#include "library/zip_archive.hpp"

namespace vitrine {

/// All that a bundle is made from, or goes into.
struct BundleStores {
    DataFolder& folder;
    Catalog& catalog;
    Images& images;
    Fonts& fonts;
    Presets& presets;
    bool takes_shaders;
};

/// The uploaded images and fonts among these needs, by the names that a bundle gives them.
FileContents media_files(const PresetNeeds& needs, const BundleStores& stores);

/// Moves a preset between machines, in a zip file with its images, fonts and shaders. Any thread
/// may call it, and failures throw a Problem.
class Bundles {
public:
    /// The effects in `program_effects` are on every machine, and so go in no bundle.
    Bundles(BundleStores stores, std::string program_effects);

    /// A zip file in the data folder.
    TemporaryPath pack(const std::string& preset, const std::stop_token& stop) const;
    /// Stores all of it or nothing. It adds files and replaces only the preset: Conflict if a
    /// different file has the name of one. `approve` may throw just before the preset is saved.
    StoredPreset unpack(const std::string& preset, const Images::PieceReader& read_zip,
                        const std::function<void()>& approve, const std::stop_token& stop);

private:
    BundleStores stores_;
    std::string program_effects_;
    std::mutex unpacking_;  ///< makes imports take turns, so that none undoes what another needs
};

}  // namespace vitrine
