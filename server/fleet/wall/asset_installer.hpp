#pragma once

#include "download/downloader.hpp"
#include "fleet/wall/fetched_files.hpp"
#include "fleet/wall/local_assets.hpp"

namespace vitrine {

/// Downloads a leader's asset into this machine's library, through the same checks as an upload.
/// For one thread.
class AssetInstaller {
public:
    AssetInstaller(const BundleStores& library, const std::stop_token& stop)
        : library_(library), stop_(stop), local_(library, stop), fetched_(library.folder) {}

    bool has(const Asset& asset);
    bool has_any_version(const Asset& asset) const { return !local_.contents(asset).empty(); }
    /// Anything but a plugin. Throws if it fails, or if a file is not the one that the hash names.
    void fetch(const Asset& asset, const AssetList& from);
    /// Deletes fetched files that no list has named for long.
    void tidy(const AssetList& list);

private:
    using Receiver = std::function<void(std::string_view)>;

    std::filesystem::path path_of(const Asset& asset, const std::string& file) const;
    void download(const AssetFile& file, const AssetList& from, const Receiver& receive);
    TemporaryPath stage(const AssetFile& file, const AssetList& from,
                        const std::filesystem::path& path);
    void fetch_image(const Asset& asset, const AssetList& from);
    void fetch_font(const Asset& asset, const AssetList& from);
    void fetch_shader(const Asset& asset, const AssetList& from);

    const BundleStores& library_;
    const std::stop_token stop_;
    LocalAssets local_;
    FetchedFiles fetched_;
    std::unique_ptr<DownloadSession> session_;
};

}  // namespace vitrine
