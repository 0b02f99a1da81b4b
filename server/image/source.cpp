#include "image/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <deque>
#include <filesystem>
#include <fstream>

#include "artwork/artwork.hpp"
#include "image/arrange.hpp"
#include "image/blame.hpp"
#include "image/builtin.hpp"
#include "image/decode.hpp"
#include "image/environment.hpp"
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

/// Skyboxes come with notes and engines' side files, some of which are named like a face.
bool is_side_file(const fs::path& path) {
    constexpr std::string_view endings[] = {".txt",  ".TXT",  ".md",     ".html", ".pdf",
                                            ".json", ".meta", ".import", ".vmt",  ".shader"};
    return path.filename().string().starts_with('.') ||
           std::ranges::count(endings, path.extension().string()) > 0;
}

/// The files of a folder that are named as faces.
class FaceFolder {
public:
    explicit FaceFolder(const fs::path& folder) {
        // Seven are enough to show that one is there twice.
        constexpr std::size_t enough = 7;
        std::error_code error;
        for (const auto& entry : fs::directory_iterator(folder, error)) {
            const fs::path& path = entry.path();
            const std::string name = path.filename().string();
            if (is_side_file(path) || face_index(name) < 0 || is_folder(path)) continue;
            files_.push_back(blame(name, [&] { return read_picture_file(path); }));
            faces_.push_back({name, files_.back()});
            if (faces_.size() == enough) break;
        }
        if (error) refuse_unreadable(folder, error);
        std::ranges::sort(faces_, {}, &NamedFace::name);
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
