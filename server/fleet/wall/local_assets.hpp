#pragma once

#include "fleet/wall/assets.hpp"
#include "library/bundles.hpp"

namespace vitrine {

/// Finds and hashes what this machine has. For one thread; failures throw a Problem.
class LocalAssets {
public:
    LocalAssets(const BundleStores& library, std::stop_token stop)
        : library_(library), stop_(std::move(stop)) {}

    /// Named as in an Asset. Empty if there is no such thing.
    FileContents contents(const AssetName& asset) const;
    /// A file is read again only once it has changed.
    AssetFile describe(const FileContent& content);
    std::map<std::string, AssetFile> describe(const FileContents& contents);
    /// Spares the reading of a file that has just been checked.
    void remember(const std::filesystem::path& path, const AssetFile& file);

private:
    FileContents image_contents(const std::string& name) const;

    const BundleStores& library_;
    const std::stop_token stop_;
    /// With the version of each.
    std::map<std::filesystem::path, std::pair<std::uint64_t, AssetFile>> hashed_;
};

}  // namespace vitrine
