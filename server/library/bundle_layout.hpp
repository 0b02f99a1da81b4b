#pragma once

#include <map>
#include <optional>

#include "library/zip_archive.hpp"

// What lies where in a bundle.

namespace vitrine {

/// Packed, and unpacked too.
inline constexpr std::uint64_t max_bundle_bytes = std::uint64_t{32} << 30;
inline constexpr std::size_t max_bundle_entries = 4096;

inline constexpr const char* bundle_preset = "preset.json";
inline constexpr const char* bundle_thumbnail = "thumbnail.jpg";
inline constexpr std::string_view bundle_images = "images/";
inline constexpr std::string_view bundle_fonts = "fonts/";
inline constexpr std::string_view bundle_shaders = "shaders/";

using EntriesByName = std::map<std::string, ZipEntry>;

/// One file, or else a folder of faces.
struct BundledImage {
    std::optional<ZipEntry> file;
    EntriesByName faces;
};

struct BundleLayout {
    ZipEntry preset;
    std::optional<ZipEntry> thumbnail;
    std::map<std::string, BundledImage> images;
    EntriesByName fonts;
    EntriesByName shaders;  ///< a name may have folders in it
};

/// Sorts out the entries of a zip file of `packed_bytes`, and passes over what a file manager or a
/// person has added. Throws a Problem for a name or a size that is not allowed.
BundleLayout read_bundle_layout(std::vector<ZipEntry> entries, std::uint64_t packed_bytes);

/// macOS zips an accent apart from its letter. This joins them again, in each name that the
/// preset's text does not spell that way itself.
void join_accents(BundleLayout& layout, std::string_view preset);

}  // namespace vitrine
