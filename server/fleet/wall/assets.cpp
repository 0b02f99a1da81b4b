#include "fleet/wall/assets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/problem.hpp"
#include "image/decode.hpp"
#include "library/fonts.hpp"
#include "library/upload_check.hpp"
#include "store/image_files.hpp"
#include "store/names.hpp"
#include "store/shader_files.hpp"

namespace vitrine {
namespace {

constexpr std::array<std::string_view, 4> asset_kind_names{"image", "font", "shader", "plugin"};
constexpr std::size_t max_asset_files = 512;

void check_asset_file(const Asset& asset, const std::string& name, const AssetFile& file) {
    if (file.sha256.size() != 64 ||
        file.sha256.find_first_not_of("0123456789abcdef") != std::string::npos)
        refuse("sha256", "64 hexadecimal digits", file.sha256);
    const bool alone = name.empty() && asset.files.size() == 1;
    if (asset.kind == AssetKind::Shader && !name.empty()) {
        if (is_native_path(name))
            throw Problem(Cause::WrongValue,
                          quote(name) + " is a plugin, which no leader may send");
        check_shader_path(name);
    } else if (asset.kind == AssetKind::Image && !alone) {
        check_name("a face", name);
    } else if (asset.kind == AssetKind::Shader || !alone) {
        refuse("a file's name", fmt::format("that of a {}", asset_kind_name(asset.kind)), name);
    }
    std::uint64_t limit = asset.kind == AssetKind::Font ? max_font_bytes : max_picture_bytes;
    if (alone && asset.kind != AssetKind::Font) limit = max_video_bytes;
    if (file.bytes > limit) {
        throw Problem(Cause::TooLarge, fmt::format("a file of {} is over the limit of {} MiB",
                                                   quote(asset.name), limit >> 20));
    }
}

Asset read_asset(const Json& json) {
    const auto* kind = std::ranges::find(asset_kind_names, read_string(json.at("kind"), "kind"));
    if (kind == asset_kind_names.end())
        refuse("kind", fmt::format("one of {}", fmt::join(asset_kind_names, ", ")),
               json.at("kind"));
    Asset asset{{static_cast<AssetKind>(kind - asset_kind_names.begin()), json.at("name")}};
    if (asset.kind == AssetKind::Image) check_image_name(asset.name);
    if (asset.kind == AssetKind::Font) check_name("a font", asset.name);
    for (const Json& file : json.at("files")) {
        asset.files[file.at("name")] = {file.at("sha256"), file.at("bytes")};
    }
    if (asset.files.empty() || asset.files.size() > max_asset_files)
        refuse("the number of files", fmt::format("1 to {}", max_asset_files), asset.files.size());
    for (const auto& [name, file] : asset.files) {
        check_asset_file(asset, name, file);
    }
    return asset;
}

}  // namespace

std::string_view asset_kind_name(AssetKind kind) {
    return asset_kind_names.at(static_cast<std::size_t>(kind));
}

Json asset_list_json(const AssetList& list) {
    Json assets = Json::array();
    for (const Asset& asset : list.assets) {
        Json files = Json::array();
        for (const auto& [name, file] : asset.files) {
            files.push_back({{"name", name}, {"sha256", file.sha256}, {"bytes", file.bytes}});
        }
        assets.push_back(
            {{"kind", asset_kind_name(asset.kind)}, {"name", asset.name}, {"files", files}});
    }
    return {{"url", list.url}, {"key", list.key}, {"assets", assets}};
}

AssetList read_asset_list(const Json& json) {
    try {
        AssetList list{json.at("url"), json.at("key")};
        if (!std::ranges::all_of(list.key, [](unsigned char c) { return std::isalnum(c); }))
            throw Problem(Cause::WrongValue, "the key must be letters and digits");
        for (const Json& asset : json.at("assets")) {
            list.assets.push_back(read_asset(asset));
        }
        return list;
    } catch (const Json::exception& error) {
        throw Problem(Cause::Malformed, fmt::format("it is no list of files: {}", error.what()));
    }
}

}  // namespace vitrine
