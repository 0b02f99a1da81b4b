#include "store/image_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/json.hpp"
#include "base/problem.hpp"
#include "store/data_folder.hpp"
#include "store/names.hpp"

namespace vitrine {
namespace {

namespace fs = std::filesystem;

std::optional<StoredImage> image_at(const fs::path& path) {
    const std::optional<FileStamp> stamp = file_stamp(path);
    if (!stamp) return std::nullopt;
    std::uint64_t bytes = stamp->folder ? 0 : stamp->bytes;
    std::uint64_t version = stamp->version;
    std::error_code not_a_folder;
    for (const auto& entry : fs::directory_iterator(path, not_a_folder)) {
        if (const auto face = file_stamp(entry.path())) {
            bytes += face->bytes;
            version += face->version;
        }
    }
    return StoredImage{path.filename(), path, stamp->folder, bytes, fmt::format("{:x}", version)};
}

}  // namespace

void check_image_name(std::string_view name) {
    check_name("an image", name);
    if (name.starts_with('@')) {
        throw Problem(Cause::WrongValue,
                      quote(name) +
                          " cannot be the name of an image: names that begin with @ are live "
                          "sources, such as @below");
    }
}

ImageFiles::ImageFiles(const fs::path& data_folder, ImageLimits limits)
    : folder_(image_folder(fs::absolute(data_folder))), limits_(limits) {
    sweep_temporary_paths(folder_);
}

std::vector<StoredImage> ImageFiles::list() const {
    std::vector<StoredImage> images;
    std::error_code no_folder_yet;
    for (const auto& entry : fs::directory_iterator(folder_, no_folder_yet)) {
        if (auto image = find(entry.path().filename())) images.push_back(std::move(*image));
    }
    std::ranges::sort(images, name_before, &StoredImage::name);
    return images;
}

std::optional<StoredImage> ImageFiles::find(const std::string& name) const {
    if (!is_good_name(name) || name.starts_with('@')) return std::nullopt;
    return image_at(folder_ / name);
}

StagedFile ImageFiles::begin_staging(const std::string& name, std::uint64_t bytes) const {
    check_image_name(name);
    check_room(name, bytes);
    make_folder(folder_);
    return StagedFile(folder_ / name);
}

TemporaryPath ImageFiles::stage(std::string_view bytes) const {
    make_folder(folder_);
    TemporaryPath staged(folder_);
    write_file(staged.path(), bytes);
    return staged;
}

TemporaryPath ImageFiles::stage(const std::vector<FaceFile>& faces) const {
    constexpr std::size_t max_files = 16;
    if (faces.size() > max_files) {
        throw Problem(Cause::WrongValue,
                      fmt::format("an environment needs six faces, not {}", faces.size()));
    }
    make_folder(folder_);
    TemporaryPath staged(folder_);
    make_folder(staged.path());
    for (const FaceFile& face : faces) {
        const std::string name = face.name.substr(face.name.find_last_of("/\\") + 1);
        check_name("a face", name);
        if (file_stamp(staged.path() / name)) {
            throw Problem(Cause::WrongValue,
                          fmt::format("two faces are named {}; give each face once", quote(name)));
        }
        write_file(staged.path() / name, face.bytes);
    }
    return staged;
}

StoredImage ImageFiles::commit(const TemporaryPath& staged, const std::string& name) {
    check_image_name(name);
    const auto must_exist = [&](const fs::path& path) {
        std::optional<StoredImage> image = image_at(path);
        if (!image) throw Problem(Cause::NoStorage, quote(name) + " was removed while being saved");
        return std::move(*image);
    };
    const std::lock_guard lock(mutex_);
    const StoredImage fresh = must_exist(staged.path());
    check_room(name, fresh.bytes);
    const std::optional<StoredImage> old = find(name);
    if (old && (old->folder || fresh.folder)) {
        // The old image is then removed along with `staged`.
        exchange_files(staged.path(), old->path);
    } else {
        move_file(staged.path(), folder_ / name);
    }
    return must_exist(folder_ / name);
}

void ImageFiles::remove(const std::string& name) {
    const std::lock_guard lock(mutex_);
    const std::optional<StoredImage> image = find(name);
    if (!image) throw Problem(Cause::NotFound, "there is no image " + quote(name));
    remove_file(image->path);
}

void ImageFiles::check_room(const std::string& name, std::uint64_t bytes) const {
    std::size_t count = 1;
    for (const StoredImage& image : list()) {
        if (image.name == name) continue;
        ++count;
        bytes += image.bytes;
    }
    if (count > limits_.count || bytes > limits_.bytes) {
        throw Problem(
            Cause::Conflict,
            fmt::format("there is room for {} images and {} MiB in all; delete some first",
                        limits_.count, limits_.bytes >> 20));
    }
}

}  // namespace vitrine
