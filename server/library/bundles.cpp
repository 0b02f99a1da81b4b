#include "library/bundles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "image/files.hpp"
#include "library/bundle_import.hpp"
#include "library/bundle_layout.hpp"
#include "library/portable_shader.hpp"
#include "library/preset_needs.hpp"
#include "show/stored.hpp"
#include "store/names.hpp"
#include "store/shader_files.hpp"

namespace vitrine {
namespace {

void pack_images(FileContents& files, const PresetNeeds& needs, Images& images) {
    std::set<std::string> names = needs.undeclared;
    for (const auto& [name, type] : needs.images) {
        names.insert(name);
    }
    for (const std::string& name : names) {
        const std::optional<KnownImage> image = images.find(name);
        if (!image || image->builtin || image->source.kind == ImageKind::Live) continue;
        const std::filesystem::path path = image->source.source;
        const std::string entry = std::string(bundle_images) + name;
        if (!image->faces) {
            files[entry] = path;
            continue;
        }
        for (const std::filesystem::path& face : face_files(path)) {
            files[entry + '/' + face.filename().string()] = face;
        }
    }
}

void pack_fonts(FileContents& files, const PresetNeeds& needs, const BundleStores& stores) {
    std::set<std::string> texts = needs.fonts;
    texts.insert(needs.undeclared.begin(), needs.undeclared.end());
    if (texts.empty()) return;
    for (const Json& font : stores.fonts.uploaded_json()) {
        const std::string name = font.at("name");
        const std::string family = font.at("family");
        const auto chooses_it = [&](const std::string& text) {
            return names_font(text, name) || names_font(text, family);
        };
        if (std::ranges::any_of(texts, chooses_it))
            files[std::string(bundle_fonts) + name] = font_folder(stores.folder.path()) / name;
    }
}

void pack_shader(FileContents& files, const EffectEntry& effect) {
    if (!effect.info || !effect.version.files) return;
    for (const auto& [name, content] : portable_shader(*effect.version.files)) {
        const auto [file, added] = files.emplace(std::string(bundle_shaders) + name, content);
        if (added || file->second == content) continue;
        // Shaders from two folders may each import their own copy of an image.
        const auto* one = std::get_if<std::filesystem::path>(&file->second);
        const auto* other = std::get_if<std::filesystem::path>(&content);
        if (one && other && read_picture_file(*one) == read_picture_file(*other)) continue;
        throw Problem(Cause::Conflict,
                      fmt::format("{} and another of the preset's shaders need different files "
                                  "named {}; rename one of them",
                                  quote(effect.id), quote(name)));
    }
}

}  // namespace

FileContents media_files(const PresetNeeds& needs, const BundleStores& stores) {
    FileContents files;
    pack_images(files, needs, stores.images);
    pack_fonts(files, needs, stores);
    return files;
}

Bundles::Bundles(BundleStores stores, std::string program_effects)
    : stores_(stores), program_effects_(std::move(program_effects)) {
    sweep_temporary_paths(shader_folder(stores_.folder.path()));
}

TemporaryPath Bundles::pack(const std::string& preset, const std::stop_token& stop) const {
    const Json file = stores_.presets.file(preset);
    const auto effects = stores_.catalog.effects();
    const PresetNeeds needs = needs_of(read_preset(without_format(file)), *effects);

    FileContents files{{bundle_preset, print_json(file, 2) + '\n'}};
    if (auto jpeg = stores_.presets.own_thumbnail(preset)) files[bundle_thumbnail] = *jpeg;
    files.merge(media_files(needs, stores_));
    for (const std::string& id : needs.effects) {
        const auto effect = effects->find(id);
        if (effect != effects->end() &&
            std::filesystem::path(effect->second->path).parent_path() != program_effects_) {
            pack_shader(files, *effect->second);
        }
    }

    TemporaryPath zip_file(stores_.folder.path());
    write_zip(zip_file.path(), files, stop);
    return zip_file;
}

StoredPreset Bundles::unpack(const std::string& preset, const Images::PieceReader& read_zip,
                             const std::function<void()>& approve, const std::stop_token& stop) {
    check_name("a preset", preset);
    // A zip file is read from its end, so all of it must be on the disk first.
    StagedFile arriving(stores_.folder.path() / "bundle.zip");
    read_zip([&](std::string_view piece) { arriving.append(piece); });
    const TemporaryPath zip_file = arriving.finish();
    const std::lock_guard turn(unpacking_);
    return import_bundle(stores_, preset, zip_file.path(), approve, stop);
}

}  // namespace vitrine
