#include "image/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <deque>
#include <filesystem>
#include <fstream>
#include <map>

#include "artwork/artwork.hpp"
#include "image/arrange.hpp"
#include "image/blame.hpp"
#include "image/builtin.hpp"
#include "image/decode.hpp"
#include "image/environment.hpp"
#include "image/faces.hpp"
#include "image/formats.hpp"
#include "image/scale.hpp"

namespace vitrine {
namespace {

namespace fs = std::filesystem;

bool is_builtin(const std::string& source) {
    return std::ranges::count(builtin_images(), source, &BuiltinImage::name) > 0;
}

bool is_folder(const fs::path& path) {
    std::error_code reported_by_reading;
    return fs::is_directory(path, reported_by_reading);
}

[[noreturn]] void refuse_unreadable(const fs::path& path, std::error_code error) {
    throw Problem(
        error == std::errc::no_such_file_or_directory ? Cause::NotFound : Cause::WrongValue,
        fmt::format("cannot read {}: {}", quote(path.string()), error.message()));
}

std::string read_picture_file(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) refuse_unreadable(path, error);
    check_picture_bytes(size);
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        refuse_unreadable(path, {errno, std::generic_category()});
    }
    return bytes;
}

/// Skyboxes come with side files and previews whose names also read as faces: "px.png.meta",
/// "COPYRIGHT", "desktop.ini", "sunny.jpg". Of the files named for one face, the likeliest counts.
int likelihood_as_face(const fs::path& path) {
    std::string head(32, '\0');
    std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
    return (readable_format(head) ? 2 : 0) + (names_face_plainly(path.filename().string()) ? 1 : 0);
}

/// The faces in a folder, read into memory.
class FaceFolder {
public:
    explicit FaceFolder(const fs::path& folder) {
        for (const fs::path& path : face_files(folder)) {
            const std::string name = path.filename().string();
            files_.push_back(blame(name, [&] { return read_picture_file(path); }));
            faces_.push_back({name, files_.back()});
        }
    }

    const std::vector<NamedFace>& faces() const { return faces_; }

private:
    std::deque<std::string> files_;
    std::vector<NamedFace> faces_;
};

/// The wall ahead with its two neighbours, upright.
Picture view_ahead(const Environment& environment) {
    const int side = environment[0].width;
    Picture strip = blank_picture(3 * side, side);
    int left = 0;
    for (const int face : {0, 5, 1}) {
        for (int y = 0; y < side; ++y) {
            std::copy_n(environment[face].at(0, y), side * 4, strip.at(left, y));
        }
        left += side;
    }
    return turn_picture(strip, half_turn);
}

Picture cover(const Picture& picture, int width, int height) {
    const double scale = std::min(static_cast<double>(picture.width) / width,
                                  static_cast<double>(picture.height) / height);
    const PictureSize part{std::max(1, static_cast<int>(width * scale)),
                           std::max(1, static_cast<int>(height * scale))};
    return scale_picture(crop_picture(picture, (picture.width - part.width) / 2,
                                      (picture.height - part.height) / 2, part),
                         width, height);
}

}  // namespace

std::vector<fs::path> face_files(const fs::path& folder) {
    std::array<std::multimap<int, fs::path, std::greater<>>, 6> candidates;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(folder, error)) {
        const std::string name = entry.path().filename().string();
        const int face = face_index(name);
        std::error_code reported_as_missing;
        if (face < 0 || name.starts_with('.') || !entry.is_regular_file(reported_as_missing))
            continue;
        const int likelihood = likelihood_as_face(entry.path());
        if (likelihood > 0) candidates[face].emplace(likelihood, entry.path());
    }
    if (error) refuse_unreadable(folder, error);
    std::vector<fs::path> files;
    for (const auto& ranked : candidates) {
        if (ranked.empty()) continue;
        const auto best = ranked.begin(), second = std::next(best);
        files.push_back(best->second);
        // Two that are equally likely are both kept, to be refused by name.
        if (second != ranked.end() && second->first == best->first) files.push_back(second->second);
    }
    std::ranges::sort(files);
    return files;
}

std::vector<BuiltinImage> builtin_images() {
    return {{"sky", {artwork::sky_side, artwork::sky_side, false, true}},
            {"axes", {axes_side, axes_side, false, true}},
            {"tiles", {artwork::tiles_side, artwork::tiles_side, true, false}}};
}

Picture load_picture(const std::string& source, int max_side) {
    if (source == "tiles") return tiles_picture(max_side);
    if (is_builtin(source) || is_folder(source)) {
        throw Problem(Cause::WrongValue,
                      quote(fs::path(source).filename().string()) +
                          " is an environment of six faces; a flat image is needed here");
    }
    return decode_picture(read_picture_file(source), max_side);
}

Environment load_environment(const std::string& source, int max_side) {
    if (source == "sky") return sky_environment(max_side);
    if (source == "axes") return axes_environment(max_side);
    if (is_builtin(source)) {
        throw Problem(Cause::WrongValue,
                      quote(source) + " is a flat image; an environment is needed here");
    }
    if (is_folder(source)) return decode_environment(FaceFolder(source).faces(), max_side);
    return decode_environment(read_picture_file(source), max_side);
}

ImageFacts measure_image(const std::string& source) {
    for (const BuiltinImage& builtin : builtin_images()) {
        if (builtin.name == source) return builtin.facts;
    }
    if (is_folder(source)) {
        const int side = measure_faces(FaceFolder(source).faces());
        return {side, side, false, true};
    }
    const auto [width, height] = measure_picture(read_picture_file(source));
    return {width, height, true, is_environment_shape(width, height)};
}

ImageFacts inspect_image(const std::string& source) {
    const ImageFacts facts = measure_image(source);
    if (is_builtin(source)) return facts;
    if (facts.image) {
        load_picture(source, 1);
    } else {
        load_environment(source, 1);
    }
    return facts;
}

Picture image_thumbnail(const std::string& source, int width, int height) {
    const ImageFacts facts = measure_image(source);
    if (!facts.image) {
        return cover(view_ahead(load_environment(source, 2 * height)), width, height);
    }
    const double elongation = static_cast<double>(std::max(facts.width, facts.height)) /
                              std::min(facts.width, facts.height);
    const auto max_side = static_cast<int>(2 * std::max(width, height) * elongation);
    return cover(load_picture(source, max_side), width, height);
}

}  // namespace vitrine
