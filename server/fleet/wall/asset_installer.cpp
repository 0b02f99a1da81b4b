#include "fleet/wall/asset_installer.hpp"

#include <fmt/format.h>

#include "base/clock.hpp"
#include "fleet/wall/sha256.hpp"
#include "modules/load.hpp"
#include "store/shader_files.hpp"

namespace vitrine {
namespace {

constexpr double download_stall_seconds = 10;

}  // namespace

bool AssetInstaller::has(const Asset& asset) {
    return local_.describe(local_.contents(asset)) == asset.files;
}

/// Six faces go by their folder.
std::filesystem::path AssetInstaller::path_of(const Asset& asset, const std::string& file) const {
    const std::filesystem::path data = library_.folder.path().lexically_normal();
    if (asset.kind == AssetKind::Shader) return std::filesystem::path(shader_folder(data)) / file;
    return (asset.kind == AssetKind::Image ? image_folder(data) : font_folder(data)) / asset.name;
}

void AssetInstaller::download(const AssetFile& file, const AssetList& from,
                              const Receiver& receive) {
    if (!session_) {
        session_ = module_function<decltype(vitrine_downloader)>("download", "vitrine_downloader")()
                       ->open_session();
    }
    Sha256 hash;
    session_->get({fmt::format("{}api/v1/assets/{}", from.url, file.sha256),
                   {{"Authorization", "Bearer " + from.key}},
                   download_stall_seconds,
                   file.bytes,
                   [&](std::string_view piece) {
                       hash.add(piece);
                       receive(piece);
                   }},
                  stop_);
    if (hash.finish() != file.sha256)
        throw Problem(Cause::WrongValue, "what came does not match its hash");
}

TemporaryPath AssetInstaller::stage(const AssetFile& file, const AssetList& from,
                                    const std::filesystem::path& path) {
    make_folder(path.parent_path());
    StagedFile staged(path);
    download(file, from, [&](std::string_view piece) { staged.append(piece); });
    return staged.finish();
}

void AssetInstaller::fetch(const Asset& asset, const AssetList& from) {
    if (asset.kind == AssetKind::Image) fetch_image(asset, from);
    if (asset.kind == AssetKind::Font) fetch_font(asset, from);
    if (asset.kind == AssetKind::Shader) fetch_shader(asset, from);
}

void AssetInstaller::fetch_image(const Asset& asset, const AssetList& from) {
    const std::filesystem::path path = path_of(asset, "");
    const auto make_way = [&](const ImageFacts&) { fetched_.make_way(path); };
    if (asset.files.contains("")) {
        const AssetFile& file = asset.files.at("");
        const auto read = [&](const Receiver& receive) { download(file, from, receive); };
        library_.images.put_streamed(asset.name, file.bytes, read, make_way);
        local_.remember(path, file);
    } else {
        const TemporaryPath folder(path.parent_path());
        for (const auto& [face, file] : asset.files) {
            move_file(stage(file, from, folder.path() / face).path(), folder.path() / face);
        }
        library_.images.put_staged(asset.name, folder, make_way);
    }
    fetched_.add(path, unix_now());
}

void AssetInstaller::fetch_font(const Asset& asset, const AssetList& from) {
    std::string bytes;
    download(asset.files.at(""), from, [&](std::string_view piece) { bytes += piece; });
    fetched_.make_way(path_of(asset, ""));
    library_.fonts.put(asset.name, bytes);
    fetched_.add(path_of(asset, ""), unix_now());
}

void AssetInstaller::fetch_shader(const Asset& asset, const AssetList& from) {
    const std::string folder = shader_folder(library_.folder.path());
    // All are here before any is in place, so that the catalog never reads half of a version.
    std::map<std::filesystem::path, TemporaryPath> staged;
    std::set<std::filesystem::path> paths;
    for (const auto& [name, file] : asset.files) {
        const std::filesystem::path path = path_of(asset, name);
        if (!lies_within(path, folder))
            throw Problem(Cause::Conflict, fmt::format("a link leads {} out of {}", name, folder));
        paths.insert(path);
        if (!file_stamp(path) || local_.describe(path) != file)
            staged.emplace(path, library_.folder.writing("shaders", [&, &file = file] {
                return stage(file, from, path);
            }));
    }
    // An earlier version may have had another ending, and would vie for the id.
    if (const auto effects = library_.catalog.effects(); effects->contains(asset.name)) {
        const std::filesystem::path old = effects->at(asset.name)->path;
        if (old.native().starts_with(folder + '/') && paths.insert(old).second) {
            fetched_.make_way(old);
            remove_file(old);
        }
    }
    for (const auto& [path, temporary] : staged) {
        fetched_.make_way(path);
        move_file(temporary.path(), path);
        fetched_.add(path, unix_now());
    }
    library_.catalog.notice(paths);
    // Compiling it now fills the driver's cache before the show needs it.
    library_.catalog.confirm(asset.name);
    if (has(asset)) return;
    const auto effect = library_.catalog.effect(asset.name);
    throw Problem(Cause::Conflict,
                  effect->error.empty() ? effect->path + " hides the leader's" : effect->error);
}

void AssetInstaller::tidy(const AssetList& list) {
    std::set<std::filesystem::path> wanted;
    for (const Asset& asset : list.assets) {
        for (const auto& [name, file] : asset.files) {
            wanted.insert(path_of(asset, name));
        }
    }
    fetched_.keep(wanted, unix_now());
}

}  // namespace vitrine
