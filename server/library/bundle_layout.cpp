#include "library/bundle_layout.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "base/problem.hpp"
#include "image/decode.hpp"
#include "library/fonts.hpp"
#include "library/upload_check.hpp"
#include "store/document.hpp"
#include "store/image_files.hpp"
#include "store/names.hpp"
#include "store/shader_files.hpp"

namespace vitrine {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t max_bundled_thumbnail_bytes = std::uint64_t{1} << 20;

bool is_file_manager_litter(const ZipEntry& entry) {
    return std::ranges::any_of(fs::path(entry.name), [](const fs::path& part) {
        return part == "__MACOSX" || part == ".DS_Store" || part == "Thumbs.db" ||
               part == "desktop.ini" || part == ".directory" || part.native().starts_with("._");
    });
}

/// What stands before the name of the topmost preset.json.
std::string top_folder(const std::vector<ZipEntry>& entries) {
    std::multimap<std::ptrdiff_t, std::string> by_depth;
    for (const ZipEntry& entry : entries) {
        if (fs::path(entry.name).filename() == bundle_preset)
            by_depth.emplace(std::ranges::count(entry.name, '/'), entry.name);
    }
    if (by_depth.empty()) {
        throw Problem(Cause::WrongValue,
                      fmt::format("the zip file is not a bundle: it has no {}", bundle_preset));
    }
    const auto& [depth, name] = *by_depth.begin();
    if (by_depth.count(depth) > 1)
        throw Problem(Cause::WrongValue, "the zip file holds several bundles; send one at a time");
    return name.substr(0, name.rfind(bundle_preset));
}

/// Pictures and videos hardly shrink, so only what is small may be packed much tighter.
void check_unpacked_size(const std::vector<ZipEntry>& entries, std::uint64_t packed_bytes) {
    const std::uint64_t limit =
        std::min(max_bundle_bytes, (std::uint64_t{256} << 20) + 20 * packed_bytes);
    std::uint64_t left = limit;
    for (const ZipEntry& entry : entries) {
        if (entry.bytes > left) {
            throw Problem(Cause::TooLarge,
                          fmt::format("a zip file of this size may unpack to {} MiB, and this one "
                                      "comes to more",
                                      limit >> 20));
        }
        left -= entry.bytes;
    }
}

void check_no_name_twice(const std::vector<ZipEntry>& entries) {
    std::set<fs::path> names;
    const auto twice = [](const fs::path& name) {
        return Problem(Cause::WrongValue, quote(name.native()) + " is in the zip file twice");
    };
    for (const ZipEntry& entry : entries) {
        if (!names.insert(entry.name).second) throw twice(entry.name);
    }
    // Paths sort by their parts, so what is under a name comes straight after it.
    const auto folder = std::ranges::adjacent_find(names, [](const auto& one, const auto& next) {
        return next.native().starts_with(one.native() + '/');
    });
    if (folder != names.end()) throw twice(*folder);
}

const ZipEntry& at_most(std::uint64_t bytes, const ZipEntry& entry) {
    if (entry.bytes <= bytes) return entry;
    throw Problem(Cause::TooLarge, fmt::format("{} in the zip file is over the limit of {} MiB",
                                               quote(entry.name), bytes >> 20));
}

void add_bundled_image(BundleLayout& layout, const std::string& path, const ZipEntry& entry) {
    const std::size_t slash = path.find('/');
    const std::string name = path.substr(0, slash);
    check_image_name(name);
    if (slash == std::string::npos) {
        layout.images[name].file = at_most(max_video_bytes, entry);
    } else {
        const std::string face = path.substr(slash + 1);
        check_name("a face", face);
        layout.images[name].faces[face] = at_most(max_picture_bytes, entry);
    }
}

void add_bundled_shader(BundleLayout& layout, const std::string& path, const ZipEntry& entry) {
    constexpr std::ptrdiff_t max_depth = 16;
    if (is_native_path(path)) {
        throw Problem(Cause::WrongValue,
                      fmt::format("{} is a plugin, which no bundle may bring; copy it into the "
                                  "effects folder yourself",
                                  quote(entry.name)));
    }
    if (std::ranges::count(path, '/') > max_depth) {
        throw Problem(Cause::WrongValue,
                      fmt::format("{} lies more than {} folders deep", quote(path), max_depth));
    }
    check_shader_path(path);
    layout.shaders[path] = at_most(max_picture_bytes, entry);
}

template <class File>
void join_accents_in(std::map<std::string, File>& files, std::string_view preset) {
    for (const auto& [name, file] : std::map(files)) {
        if (preset.find(fs::path(name).stem().native()) != std::string_view::npos) continue;
        const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> joined(
            utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), std::free);
        if (joined && files.emplace(reinterpret_cast<const char*>(joined.get()), file).second)
            files.erase(name);
    }
}

}  // namespace

BundleLayout read_bundle_layout(std::vector<ZipEntry> entries, std::uint64_t packed_bytes) {
    std::erase_if(entries, is_file_manager_litter);
    const std::string top = top_folder(entries);
    check_unpacked_size(entries, packed_bytes);
    check_no_name_twice(entries);
    BundleLayout layout;
    for (const ZipEntry& entry : entries) {
        if (!entry.name.starts_with(top)) continue;
        const std::string name = entry.name.substr(top.size());
        const std::string rest = name.substr(name.find('/') + 1);
        if (name == bundle_preset) {
            layout.preset = at_most(max_document_bytes, entry);
        } else if (name == bundle_thumbnail) {
            layout.thumbnail = at_most(max_bundled_thumbnail_bytes, entry);
        } else if (name.starts_with(bundle_images)) {
            add_bundled_image(layout, rest, entry);
        } else if (name.starts_with(bundle_fonts)) {
            check_name("a font", rest);
            layout.fonts[rest] = at_most(max_font_bytes, entry);
        } else if (name.starts_with(bundle_shaders)) {
            add_bundled_shader(layout, rest, entry);
        }
    }
    return layout;
}

void join_accents(BundleLayout& layout, std::string_view preset) {
    join_accents_in(layout.images, preset);
    join_accents_in(layout.fonts, preset);
    join_accents_in(layout.shaders, preset);
}

}  // namespace vitrine
