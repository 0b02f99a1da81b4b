#include "library/bundle_import.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "image/files.hpp"
#include "library/bundle_layout.hpp"
#include "library/portable_shader.hpp"
#include "library/shaders.hpp"
#include "show/stored.hpp"
#include "store/shader_files.hpp"

namespace vitrine {
namespace {

namespace fs = std::filesystem;

/// Says which file a step's failure is about.
void naming_entry(const std::string& name, const std::function<void()>& step) {
    try {
        step();
    } catch (const Problem& problem) {
        throw Problem(problem.cause(),
                      fmt::format("{} in the bundle: {}", quote(name), problem.what()));
    }
}

bool is_effect_in_bundle(const std::string& name) {
    return name.find('/') == std::string::npos && !name.starts_with('.') && is_shader_path(name);
}

/// One import. Since it only adds files, removing them takes it back. The preset comes last, so
/// that a power cut can leave unused files, but no preset without its own.
class BundleImport {
public:
    BundleImport(const BundleStores& stores, const fs::path& zip_file, const std::stop_token& stop)
        : stores_(stores),
          shader_folder_(shader_folder(stores.folder.path())),
          zip_(zip_file, stop),
          layout_(read_bundle_layout(zip_.entries(max_bundle_entries), fs::file_size(zip_file))) {}

    StoredPreset store_as(const std::string& name, const std::function<void()>& approve) {
        const std::string text = zip_.read(layout_.preset);
        Json preset;
        naming_entry(bundle_preset, [&] {
            preset = parse_json(text);
            for (const LayerTarget& layer : read_preset(without_format(preset))) {
                used_effects_.insert(layer.effect);
            }
        });
        const std::string thumbnail = layout_.thumbnail ? zip_.read(*layout_.thumbnail) : "";
        if (layout_.thumbnail && !thumbnail.starts_with("\xff\xd8\xff"))
            throw Problem(Cause::WrongValue, quote(bundle_thumbnail) + " is not a JPEG file");
        join_accents(layout_, print_json(preset));
        drop_what_is_here();
        if (!layout_.shaders.empty() && !stores_.takes_shaders) refuse_shader_editing();

        const TemporaryPath staged_shaders(shader_folder_);
        stage_shaders(staged_shaders.path());
        try {
            add_fonts();
            add_images();
            add_shaders(staged_shaders.path());
            approve();
            StoredPreset saved = stores_.presets.save(name, preset);
            if (layout_.thumbnail) add_thumbnail(name, thumbnail);
            return saved;
        } catch (...) {
            take_back();
            throw;
        }
    }

private:
    /// Leaves only the new files in the layout, or throws.
    void drop_what_is_here() {
        constexpr std::size_t most_named = 10;
        std::erase_if(layout_.images, [&](const auto& each) {
            const std::optional<KnownImage> own = stores_.images.find(each.first);
            if (own && !is_same_image(each.second, *own)) note_conflict("image", each.first);
            return own.has_value();
        });
        std::erase_if(layout_.fonts, [&](const auto& each) {
            return is_here("font", each, font_folder(stores_.folder.path()));
        });
        drop_effects_of_other_folders();
        std::erase_if(layout_.shaders, [&](const auto& each) {
            return is_here("shader file", each, shader_folder_);
        });
        if (conflicts_.empty()) return;
        throw Problem(Cause::Conflict,
                      fmt::format("this machine has a different file for {}; nothing was "
                                  "imported. Delete it here, or rename it where the bundle is from",
                                  short_list(conflicts_, most_named)));
    }

    void note_conflict(const char* kind, const std::string& name) {
        conflicts_.push_back(fmt::format("the {} {}", kind, quote(name)));
    }

    bool is_here(const char* kind, const EntriesByName::value_type& file, const fs::path& folder) {
        const fs::path path = folder / file.first;
        std::error_code error;
        const bool here = fs::exists(fs::symlink_status(path, error));
        // A file may also have the name of one of its folders.
        if (here ? !zip_.equals(file.second, path) : error == std::errc::not_a_directory)
            note_conflict(kind, file.first);
        return here;
    }

    bool is_same_image(const BundledImage& image, const KnownImage& own) const {
        const fs::path path = own.source.source;
        if (own.builtin || own.faces == image.file.has_value()) return false;
        if (image.file) return zip_.equals(*image.file, path);
        const std::vector<fs::path> faces = face_files(path);
        return !faces.empty() && std::ranges::all_of(faces, [&](const fs::path& face) {
            const auto found = image.faces.find(face.filename());
            return found != image.faces.end() && zip_.equals(found->second, face);
        });
    }

    /// An effect of the same id in another folder would hide the bundle's, or be hidden by it.
    void drop_effects_of_other_folders() {
        const auto effects = stores_.catalog.effects();
        std::set<std::string> here;
        for (const auto& [name, entry] : layout_.shaders) {
            const auto found = effects->find(fs::path(name).stem());
            if (!is_effect_in_bundle(name) || found == effects->end()) continue;
            const EffectEntry& own = *found->second;
            if (!own.info || own.path == shader_folder_ / name) continue;
            const FileContents files = portable_shader(*own.version.files);
            const bool same = files.contains(name) && std::ranges::all_of(files, [&](auto& file) {
                                  const auto theirs = layout_.shaders.find(file.first);
                                  return theirs != layout_.shaders.end() &&
                                         zip_.equals(theirs->second, file.second);
                              });
            if (!same) note_conflict("effect", own.id);
            for (const auto& file : files) {
                here.insert(file.first);
            }
        }
        // One new shader may include any of the others.
        const auto is_known = [&](const auto& each) { return here.contains(each.first); };
        if (std::ranges::all_of(layout_.shaders, is_known)) layout_.shaders.clear();
    }

    /// Has a worker read the preset's new shaders, while no catalog lists them.
    void stage_shaders(const fs::path& staged) {
        std::vector<std::string> effects;
        for (const auto& file : layout_.shaders) {
            const std::string& name = file.first;
            stores_.folder.writing("shaders", [&] {
                make_folder((staged / name).parent_path());
                zip_.extract(file.second, staged / name);
            });
            if (is_effect_in_bundle(name) && used_effects_.contains(fs::path(name).stem()))
                effects.push_back(staged / name);
        }
        for (const Description& found : stores_.catalog.describe_confined(effects, staged)) {
            std::string error = found.judgement.error;
            if (error.empty()) continue;
            for (std::size_t at = 0; (at = error.find(staged.native())) != std::string::npos;) {
                error.replace(at, staged.native().size(), "shaders");
            }
            throw Problem(Cause::WrongValue, "a shader in the bundle cannot be read: " + error);
        }
    }

    void add_fonts() {
        for (const auto& font : layout_.fonts) {
            const std::string bytes = zip_.read(font.second);
            naming_entry(font.second.name, [&] { stores_.fonts.put(font.first, bytes); });
            undo_.emplace_back([this, name = font.first] { stores_.fonts.remove(name); });
        }
    }

    void add_images() {
        for (const auto& image : layout_.images) {
            naming_entry(std::string(bundle_images) + image.first,
                         [&] { add_image(image.first, image.second); });
            undo_.emplace_back([this, name = image.first] { stores_.images.remove(name); });
        }
    }

    void add_image(const std::string& name, const BundledImage& image) {
        const auto still_new = [&](const ImageFacts&) {
            if (stores_.images.find(name))
                throw Problem(Cause::Conflict, "one of that name was uploaded meanwhile");
        };
        if (image.file) {
            const auto read = [&](const auto& take) { zip_.read(*image.file, take); };
            stores_.images.put_streamed(name, image.file->bytes, read, still_new);
            return;
        }
        const TemporaryPath staged(image_folder(stores_.folder.path()));
        stores_.folder.writing("images", [&] {
            make_folder(staged.path());
            for (const auto& [face, entry] : image.faces) {
                zip_.extract(entry, staged.path() / face);
            }
        });
        stores_.images.put_staged(name, staged, still_new);
    }

    void add_shaders(const fs::path& staged) {
        for (const auto& file : layout_.shaders) {
            const fs::path path = shader_folder_ / file.first;
            if (!lies_within(path, shader_folder_)) {
                throw Problem(Cause::Conflict,
                              fmt::format("a link leads {} out of {}", quote(file.first),
                                          shader_folder_.native()));
            }
            stores_.folder.writing("shaders", [&] {
                make_folder(path.parent_path());
                move_file(staged / file.first, path);
            });
            added_shaders_.insert(path);
        }
        stores_.catalog.notice(added_shaders_);
        // So that the reply can name one that this machine's driver does not compile.
        const auto effects = stores_.catalog.effects();
        for (const std::string& id : used_effects_) {
            if (effects->contains(id) && added_shaders_.contains(effects->at(id)->path))
                stores_.catalog.confirm(id);
        }
    }

    void add_thumbnail(const std::string& name, const std::string& jpeg) {
        try {
            stores_.presets.save_thumbnail(name, jpeg);
        } catch (const Problem& problem) {
            spdlog::warn("the preset {} has no thumbnail: {}", quote(name), problem.what());
        }
    }

    void take_back() {
        undo_.emplace_back([this] {
            for (const fs::path& path : added_shaders_) {
                remove_file(path);
            }
            stores_.catalog.notice(added_shaders_);
        });
        for (const auto& step : undo_) {
            try {
                step();
            } catch (const Problem& problem) {
                spdlog::warn("part of a bundle that failed is left: {}", problem.what());
            }
        }
    }

    const BundleStores& stores_;
    const fs::path shader_folder_;
    const ZipReader zip_;
    BundleLayout layout_;
    std::set<std::string> used_effects_;
    std::vector<std::string> conflicts_;
    std::set<fs::path> added_shaders_;
    std::vector<std::function<void()>> undo_;
};

}  // namespace

StoredPreset import_bundle(const BundleStores& stores, const std::string& preset,
                           const fs::path& zip_file, const std::function<void()>& approve,
                           const std::stop_token& stop) {
    return BundleImport(stores, zip_file, stop).store_as(preset, approve);
}

}  // namespace vitrine
