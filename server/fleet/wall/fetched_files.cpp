#include "fleet/wall/fetched_files.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "store/files.hpp"

namespace vitrine {
namespace {

constexpr const char* fetched_file = "leader-files.json";
constexpr double day_seconds = 86400;
constexpr double unwanted_seconds = 7 * day_seconds;

}  // namespace

FetchedFiles::FetchedFiles(DataFolder& folder) : folder_(folder) {
    folder_.load(fetched_file, [this](const Json& json) {
        for (const Json& file : json.at("files")) {
            entries_[(folder_.path() / file.at("path").get<std::string>()).lexically_normal()] = {
                file.at("version"), file.at("wanted")};
        }
    });
}

bool FetchedFiles::is_fetched(const std::filesystem::path& path) const {
    const auto entry = entries_.find(path);
    const std::optional<FileStamp> stamp = file_stamp(path);
    return entry != entries_.end() && stamp && stamp->version == entry->second.version;
}

void FetchedFiles::make_way(const std::filesystem::path& path) {
    if (!file_stamp(path) || is_fetched(path)) return;
    const std::filesystem::path name = path.lexically_relative(folder_.path().lexically_normal());
    const std::filesystem::path first = folder_.path() / "set-aside" / name;
    std::filesystem::path aside = first;
    for (int number = 2; file_stamp(aside); ++number) {
        aside = fmt::format("{}-{}", first.native(), number);
    }
    make_folder(aside.parent_path());
    move_file(path, aside);
    spdlog::warn("the leader has another {}; this machine's is now {}", name.native(),
                 aside.native());
}

void FetchedFiles::add(const std::filesystem::path& path, double unix_time) {
    entries_[path] = {file_stamp(path).value_or(FileStamp{}).version, unix_time};
    save();
}

void FetchedFiles::keep(const std::set<std::filesystem::path>& wanted, double unix_time) {
    bool changed = false;
    for (auto at = entries_.begin(); at != entries_.end();) {
        auto& [path, entry] = *at;
        if (wanted.contains(path) && unix_time - entry.wanted > day_seconds) {
            entry.wanted = unix_time;
            changed = true;
        }
        const bool expired = unix_time - entry.wanted > unwanted_seconds;
        if (expired && is_fetched(path)) remove_file(path);
        changed |= expired;
        at = expired ? entries_.erase(at) : std::next(at);
    }
    if (changed) save();
}

void FetchedFiles::save() {
    Json files = Json::array();
    for (const auto& [path, entry] : entries_) {
        files.push_back({{"path", path.lexically_relative(folder_.path().lexically_normal())},
                         {"version", entry.version},
                         {"wanted", std::floor(entry.wanted)}});
    }
    folder_.save(fetched_file, {{"files", files}});
}

}  // namespace vitrine
