#include "store/preset_files.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/problem.hpp"
#include "store/files.hpp"
#include "store/names.hpp"

namespace vitrine {

namespace fs = std::filesystem;

PresetFiles::PresetFiles(const fs::path& data_folder, DocumentReader check)
    : folder_(data_folder / "presets"), check_(std::move(check)) {
    sweep_temporary_paths(folder_);
}

std::vector<StoredPreset> PresetFiles::list() {
    const std::lock_guard lock(mutex_);
    const std::vector<std::string> present = names();
    std::erase_if(cache_, [&](const auto& cached) {
        return !std::ranges::binary_search(present, cached.first);
    });
    std::vector<StoredPreset> presets;
    for (const std::string& name : present) {
        if (const StoredPreset* preset = refresh(name)) presets.push_back(*preset);
    }
    std::ranges::sort(presets, name_before, &StoredPreset::name);
    return presets;
}

std::optional<StoredPreset> PresetFiles::find(const std::string& name) {
    const std::lock_guard lock(mutex_);
    const StoredPreset* preset = refresh(name);
    return preset ? std::optional(*preset) : std::nullopt;
}

std::shared_ptr<const Json> PresetFiles::read(const std::string& name) {
    const std::lock_guard lock(mutex_);
    const StoredPreset& preset = existing(name);
    if (preset.error) {
        throw Problem(Cause::WrongValue,
                      fmt::format("the preset {} cannot be read: {}", quote(name), *preset.error));
    }
    return preset.json;
}

StoredPreset PresetFiles::write(const std::string& name, const Json& preset) {
    check_name("a preset", name);
    const std::lock_guard lock(mutex_);
    const StoredPreset* old = refresh(name);
    if (!old && names().size() >= max_presets) {
        throw Problem(Cause::Conflict,
                      fmt::format("there is room for {} presets; delete some first", max_presets));
    }
    make_folder(folder_);
    if (old && old->error) set_aside(file_of(name));
    write_document(file_of(name), preset);
    cache_.erase(name);
    remove_file(thumbnail_of(name));
    return existing(name);
}

StoredPreset PresetFiles::rename(const std::string& name, const std::string& new_name) {
    const std::lock_guard lock(mutex_);
    const StoredPreset& preset = existing(name);
    if (new_name == name) return preset;
    check_name("a preset", new_name);
    if (refresh(new_name)) {
        throw Problem(Cause::Conflict,
                      fmt::format("there is already a preset {}; choose another name, or delete "
                                  "that one first",
                                  quote(new_name)));
    }
    remove_file(thumbnail_of(new_name));
    move_file(file_of(name), file_of(new_name));
    cache_.erase(name);
    std::error_code has_no_thumbnail;
    fs::rename(thumbnail_of(name), thumbnail_of(new_name), has_no_thumbnail);
    return existing(new_name);
}

void PresetFiles::remove(const std::string& name) {
    const std::lock_guard lock(mutex_);
    existing(name);
    remove_file(thumbnail_of(name));
    remove_file(file_of(name));
    cache_.erase(name);
}

std::optional<std::string> PresetFiles::thumbnail(const std::string& name) {
    const std::lock_guard lock(mutex_);
    existing(name);
    return read_file(thumbnail_of(name), max_document_bytes);
}

void PresetFiles::write_thumbnail(const std::string& name, std::string_view jpeg) {
    const std::lock_guard lock(mutex_);
    if (refresh(name)) write_file(thumbnail_of(name), jpeg);
}

fs::path PresetFiles::file_of(const std::string& name) const {
    const fs::path usual = folder_ / (name + ".json");
    const fs::path capitals = folder_ / (name + ".JSON");
    return !file_stamp(usual) && file_stamp(capitals) ? capitals : usual;
}

fs::path PresetFiles::thumbnail_of(const std::string& name) const {
    return folder_ / (name + ".jpg");
}

/// In byte order.
std::vector<std::string> PresetFiles::names() const {
    std::vector<std::string> found;
    std::error_code no_folder_yet;
    for (const auto& entry : fs::directory_iterator(folder_, no_folder_yet)) {
        const fs::path ending = entry.path().extension();
        if (ending == ".json" || ending == ".JSON") found.push_back(entry.path().stem());
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

const StoredPreset* PresetFiles::refresh(const std::string& name) {
    if (!is_good_name(name)) return nullptr;
    const fs::path file = file_of(name);
    const std::optional<FileStamp> stamp = file_stamp(file);
    if (!stamp || stamp->folder) return nullptr;
    const std::string version = fmt::format("{:x}", stamp->version);
    if (const auto cached = cache_.find(name);
        cached != cache_.end() && cached->second.version == version) {
        return &cached->second;
    }
    StoredPreset preset{name, version, static_cast<double>(stamp->modified_ns) / 1e9};
    try {
        std::optional<Json> document = read_document(file);
        if (!document) return nullptr;
        if (check_) check_(*document);
        preset.json = std::make_shared<const Json>(std::move(*document));
    } catch (const std::exception& error) {
        preset.error = error.what();
        spdlog::warn("the preset {} cannot be read: {}", quote(name), error.what());
    }
    return &(cache_[name] = std::move(preset));
}

const StoredPreset& PresetFiles::existing(const std::string& name) {
    const StoredPreset* preset = refresh(name);
    if (!preset) throw Problem(Cause::NotFound, "there is no preset " + quote(name));
    return *preset;
}

}  // namespace vitrine
