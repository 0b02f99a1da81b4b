#pragma once

#include <map>

#include "base/change_feed.hpp"
#include "library/free_name.hpp"
#include "link/scene.hpp"
#include "store/data_folder.hpp"
#include "store/files.hpp"

namespace vitrine {

inline constexpr std::size_t max_font_bytes = std::size_t{32} << 20;

struct KnownFont {
    std::string name;  ///< what a text's `font` is set to
    std::string family;
    std::string style;
    bool installed = false;
    FileStamp stamp;
    std::string error;  ///< why a file that someone copied in is of no use
};

Json font_json(const KnownFont& font);

/// The uploaded fonts and the installed ones. Only a child process looks into a font. Any thread
/// may call it, and failures throw a Problem.
class Fonts {
public:
    Fonts(DataFolder& folder, ChangeFeed& changes);

    /// Reads no file.
    FontFolder for_scene() const { return {path_, changes_.edition(Topic::Fonts)}; }

    Json uploaded_json();
    /// The uploaded fonts, then the installed families.
    Json json();
    bool has(const std::string& name) const;
    /// The file as it came.
    std::string read(const std::string& name) const;

    /// Stores the file once a child has found nothing wrong with it.
    KnownFont put(const std::string& wanted, std::string_view file,
                  WhenTaken when_taken = WhenTaken::Replace);
    void remove(const std::string& name);

private:
    std::map<std::string, FileStamp> files() const;
    std::filesystem::path existing(const std::string& name) const;
    KnownFont known(const std::string& name, const FileStamp& stamp);
    void remember(const KnownFont& font);
    void require_room(const std::string& name, std::uint64_t bytes) const;

    DataFolder& folder_;
    ChangeFeed& changes_;
    const std::filesystem::path path_;
    /// Makes changes, and the children that read fonts, take turns.
    std::mutex turn_;
    std::mutex mutex_;  ///< guards known_
    std::map<std::string, KnownFont> known_;
};

}  // namespace vitrine
