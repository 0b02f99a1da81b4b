#include "library/fonts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "link/child.hpp"
#include "link/message.hpp"
#include "store/names.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_fonts = 64;
constexpr std::uint64_t max_bytes_of_fonts = std::uint64_t{256} << 20;

/// Each question has a process of its own, so that a bad font leaves nothing behind.
Json ask_font_reader(const char* type, const std::string& path = {}) {
    const SharedMemory memory(false);
    Child reader("font-reader", memory);
    try {
        return reader.ask({{{"type", type}}, path}).get()->head;
    } catch (const ChildEnded& ended) {
        const bool blameless = ended.ending().outside || path.empty();
        throw Problem(blameless ? Cause::Busy : Cause::WrongValue,
                      fmt::format("{}the process that reads fonts {}",
                                  blameless ? "" : "the font is damaged: ", ended.ending().reason));
    }
}

void examine_font(const std::filesystem::path& path, KnownFont& font) {
    const Json names = ask_font_reader("examine", path);
    font.family = names.at("family");
    font.style = names.at("style");
}

}  // namespace

Json font_json(const KnownFont& font) {
    return {{"name", font.name},         {"installed", font.installed},
            {"family", font.family},     {"style", font.style},
            {"bytes", font.stamp.bytes}, {"error", text_or_null(font.error)}};
}

Fonts::Fonts(DataFolder& folder, ChangeFeed& changes)
    : folder_(folder), changes_(changes), path_(font_folder(folder.path())) {
    sweep_temporary_paths(path_);
}

bool Fonts::has(const std::string& name) const {
    const auto stamp = is_good_name(name) ? file_stamp(path_ / name) : std::nullopt;
    return stamp && !stamp->folder;
}

std::filesystem::path Fonts::existing(const std::string& name) const {
    if (has(name)) return path_ / name;
    throw Problem(Cause::NotFound,
                  fmt::format("there is no uploaded font {}; GET /fonts lists them", quote(name)));
}

std::map<std::string, FileStamp> Fonts::files() const {
    std::map<std::string, FileStamp> found;
    std::error_code no_folder_yet;
    for (const auto& entry : std::filesystem::directory_iterator(path_, no_folder_yet)) {
        const std::string name = entry.path().filename();
        const std::optional<FileStamp> stamp = file_stamp(entry.path());
        if (stamp && has(name)) found[name] = *stamp;
    }
    return found;
}

void Fonts::remember(const KnownFont& font) {
    const std::lock_guard lock(mutex_);
    known_[font.name] = font;
}

KnownFont Fonts::known(const std::string& name, const FileStamp& stamp) {
    std::unique_lock lock(mutex_);
    if (const KnownFont& font = known_[name]; font.stamp.version == stamp.version) return font;
    lock.unlock();
    const std::lock_guard turn(turn_);
    KnownFont font{.name = name, .stamp = stamp};
    try {
        examine_font(path_ / name, font);
    } catch (const Problem& problem) {
        font.error = problem.what();
        if (problem.cause() != Cause::WrongValue) return font;
    }
    remember(font);
    return font;
}

Json Fonts::uploaded_json() {
    std::vector<KnownFont> fonts;
    for (const auto& [name, stamp] : files()) {
        fonts.push_back(known(name, stamp));
    }
    std::ranges::sort(fonts, name_before, &KnownFont::name);
    Json list = Json::array();
    std::ranges::transform(fonts, std::back_inserter(list), font_json);
    return list;
}

Json Fonts::json() {
    Json list = uploaded_json();
    const std::lock_guard turn(turn_);
    std::vector<std::string> families = ask_font_reader("list").at("families");
    std::ranges::sort(families, name_before);
    for (const std::string& family : families) {
        list.push_back(font_json({.name = family, .family = family, .installed = true}));
    }
    return list;
}

std::string Fonts::read(const std::string& name) const {
    return read_file(existing(name), max_font_bytes).value_or("");
}

void Fonts::require_room(const std::string& name, std::uint64_t bytes) const {
    std::map<std::string, FileStamp> others = files();
    others.erase(name);
    for (const auto& [other, stamp] : others) {
        bytes += stamp.bytes;
    }
    if (others.size() >= max_fonts || bytes > max_bytes_of_fonts) {
        throw Problem(Cause::Conflict,
                      fmt::format("there is room for {} fonts and {} MiB in all; delete some first",
                                  max_fonts, max_bytes_of_fonts >> 20));
    }
}

KnownFont Fonts::put(const std::string& wanted, std::string_view file, WhenTaken when_taken) {
    const std::lock_guard turn(turn_);
    const std::string name =
        name_for_upload(wanted, when_taken, [this](const std::string& one) { return has(one); });
    check_name("a font", name);
    require_room(name, file.size());
    const TemporaryPath staged(path_);
    folder_.writing("fonts", [&] {
        make_folder(path_);
        write_file(staged.path(), file);
    });
    KnownFont font{.name = name};
    examine_font(staged.path(), font);
    folder_.writing("fonts", [&] { move_file(staged.path(), path_ / name); });
    font.stamp = file_stamp(path_ / name).value_or(FileStamp{});
    remember(font);
    changes_.announce(Topic::Fonts);
    return font;
}

void Fonts::remove(const std::string& name) {
    const std::lock_guard turn(turn_);
    folder_.writing("fonts", [&] { remove_file(existing(name)); });
    changes_.announce(Topic::Fonts);
    const std::lock_guard lock(mutex_);
    known_.erase(name);
}

}  // namespace vitrine
