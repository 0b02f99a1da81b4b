#pragma once

// The things that a show names, each known by the hashes of its files.

#include <map>
#include <vector>

#include "base/json.hpp"

namespace vitrine {

enum class AssetKind { Image, Font, Shader, Plugin };

std::string_view asset_kind_name(AssetKind kind);

struct AssetFile {
    std::string sha256;
    std::uint64_t bytes = 0;

    bool operator==(const AssetFile&) const = default;
};

struct AssetName {
    AssetKind kind = AssetKind::Image;
    std::string name;  ///< of an effect, its id

    auto operator<=>(const AssetName&) const = default;
};

struct Asset : AssetName {
    /// A shader's by their paths in its folder, and six faces by their names. One that stands alone
    /// has the empty name.
    std::map<std::string, AssetFile> files;
};

struct AssetList {
    std::string url;  ///< of the leader's panel
    std::string key;
    std::vector<Asset> assets;  ///< the most urgent first
};

Json asset_list_json(const AssetList& list);
/// Throws a Problem for a name that could lead out of its folder, and for a plugin among shaders.
AssetList read_asset_list(const Json& json);

}  // namespace vitrine
