#include "image/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <map>

#include "base/json.hpp"
#include "base/problem.hpp"
#include "image/environment.hpp"
#include "image/faces.hpp"
#include "image/formats.hpp"

namespace vitrine {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse_unreadable(const fs::path& path, std::error_code error) {
    throw Problem(
        error == std::errc::no_such_file_or_directory ? Cause::NotFound : Cause::WrongValue,
        fmt::format("cannot read {}: {}", quote(path.string()), error.message()));
}

/// Refuses a device or a pipe, which may never end.
std::uintmax_t plain_file_size(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error == std::errc::not_supported) {
        throw Problem(Cause::WrongValue, quote(path.string()) + " is not a plain file");
    }
    if (error) refuse_unreadable(path, error);
    return size;
}

std::string read_start(const fs::path& path, std::uintmax_t size) {
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        refuse_unreadable(path, {errno, std::generic_category()});
    }
    return bytes;
}

/// Skyboxes come with side files and previews whose names also read as faces: "px.png.meta",
/// "COPYRIGHT", "desktop.ini", "sunny.jpg". Of the files named for one face, the likeliest counts.
int likelihood_as_face(const fs::path& path) {
    std::string head(format_head_bytes, '\0');
    std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
    return (readable_format(head) ? 2 : 0) + (names_face_plainly(path.filename().string()) ? 1 : 0);
}

}  // namespace

std::string read_picture_file(const fs::path& path) {
    const std::uintmax_t size = plain_file_size(path);
    check_picture_bytes(size);
    return read_start(path, size);
}

std::string read_format_head(const fs::path& path) {
    return read_start(path, std::min<std::uintmax_t>(plain_file_size(path), format_head_bytes));
}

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

}  // namespace vitrine
