#include "fleet/wall/local_assets.hpp"

#include <fstream>

#include "fleet/wall/sha256.hpp"
#include "image/files.hpp"
#include "library/portable_shader.hpp"

namespace vitrine {

FileContents LocalAssets::image_contents(const std::string& name) const {
    const std::optional<KnownImage> image = library_.images.find(name);
    if (!image || image->builtin) return {};
    const std::filesystem::path path = image->source.source;
    if (!image->faces) return {{"", path}};
    FileContents faces;
    for (const std::filesystem::path& face : face_files(path)) {
        faces[face.filename()] = face;
    }
    return faces;
}

FileContents LocalAssets::contents(const AssetName& asset) const {
    if (asset.kind == AssetKind::Image) return image_contents(asset.name);
    if (asset.kind == AssetKind::Font) {
        if (!library_.fonts.has(asset.name)) return {};
        return {{"", font_folder(library_.folder.path()) / asset.name}};
    }
    const auto effects = library_.catalog.effects();
    const auto effect = effects->find(asset.name);
    if (effect == effects->end() || !effect->second->version.files) return {};
    const EffectFiles& files = *effect->second->version.files;
    return is_native_path(files.path) ? FileContents{{"", files.bytes}} : portable_shader(files);
}

AssetFile LocalAssets::describe(const FileContent& content) {
    Sha256 hash;
    if (const auto* bytes = std::get_if<std::string>(&content)) {
        hash.add(*bytes);
        return {hash.finish(), bytes->size()};
    }
    const auto& path = std::get<std::filesystem::path>(content);
    const std::optional<FileStamp> stamp = file_stamp(path);
    const auto known = hashed_.find(path);
    if (stamp && known != hashed_.end() && known->second.first == stamp->version)
        return known->second.second;

    std::ifstream file(path, std::ios::binary);
    std::string piece(std::size_t{256} << 10, '\0');
    std::uint64_t bytes = 0;
    while (!stop_.stop_requested() && file.read(piece.data(), std::ssize(piece)).gcount() > 0) {
        hash.add(std::string_view(piece).substr(0, file.gcount()));
        bytes += file.gcount();
    }
    if (!stamp || !file.eof()) throw Problem(Cause::NotFound, "cannot read " + path.string());
    std::erase_if(hashed_, [](const auto& each) { return !file_stamp(each.first); });
    return (hashed_[path] = {stamp->version, {hash.finish(), bytes}}).second;
}

std::map<std::string, AssetFile> LocalAssets::describe(const FileContents& contents) {
    std::map<std::string, AssetFile> files;
    for (const auto& [name, content] : contents) {
        files[name] = describe(content);
    }
    return files;
}

void LocalAssets::remember(const std::filesystem::path& path, const AssetFile& file) {
    if (const auto stamp = file_stamp(path)) hashed_[path] = {stamp->version, file};
}

}  // namespace vitrine
